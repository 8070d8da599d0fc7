//! What the words around an equation say of it. Each list has its words between spaces.

/// Between an XOR expression and its result, with their own spaces removed.
const LINKS: &str = "은 는 이 가 도 로 으로 이어서 여서 의값은 의결과는 을계산하면 를계산하면";
const PARTICLES: &str = "이 가 은 는 도 과 와 을 를 로 으로 일 의 에";
/// Straight after a number or its particle, these show that it is not offered as the result. A denial
/// later in the sentence is about something else: `7이 되어 줄일 수 없습니다`.
const NOT_A_RESULT: &str = "보다 이상 이하 미만 초과 진수 진법 번 째 자리 비트 가지 부터 장 개의 배수 약수 거듭 가깝 가까 인지 일까 \
    아니 아닙 아닌 아님 아닐 절대 같지 되지 안되 안됩 수없 수는없 될수없 다르 다릅 되려면 나누 넘지 두번 세번 네번";
const DENIALS: &str = "아니 아닙 아닌 아님 아닐";
/// After a number, these may change what it means.
const QUALIFIERS: &str = "만 억 조 천 백 퍼센트 번더미 번째더미 번상자 번줄 번주머니 번접시";
/// Joined to a number, these do.
const MULTIPLIERS: &str = "억 천 백 퍼센트 제곱 분의";
/// Things that a text numbers.
const NUMBERED: &str = "예제 예시 예 문제 연습 유제 질문 문항 보기 그림 표 식 정리 단계 경우 풀이 방법 규칙 성질 활동 \
    example problem exercise question figure table step case rule";
/// Nouns that a number names one of, whatever they end in and however the number is set.
const NAMED: &str = "더미 무더기 줄 상자 접시 주머니 바구니 칸 위치 평면 단면 화면 장면 마을 heap pile row box";
/// Words that lead into a formula, so that the number after one is no part of a name.
const LEADS: &str = "과 와 이고 즉 곧 또 때 그래서 그리고 그런데 그러나 여기서 따라서 먼저 한편 결국 실제로 들어 예컨대 가령 또한 이제 사실 답 정답 \
    합이 값이 답이 수가 결과가 개수가 돌이 더미가";
const LEADING_ENDINGS: &str = "은 는 을 를 므로 으로 에서 에 니까 는데 인데 지만 어서 아서 여서 해서 이고 하고 이며 듯이 듯 처럼 같이 이때 \
    면 며 다";
pub const ENGLISH_LINKS: &str = "so thus hence therefore then since because as but if when where while that is are was be gives give \
    get have has holds note also now here for with write";

pub fn is_among(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn starts_with_any(text: &str, list: &str) -> bool {
    list.split(' ').any(|word| text.starts_with(word))
}

/// The text, and the text after each particle that it begins with.
fn past_particles(text: &str) -> impl Iterator<Item = &str> {
    PARTICLES.split(' ').filter_map(|particle| text.strip_prefix(particle)).chain([text])
}

/// Whether an expression, `between`, an integer and `after` say that the one is the other. Both are without spaces.
pub fn states_a_result(between: &str, after: &str) -> bool {
    is_among(LINKS, between.trim_end_matches(','))
        && !past_particles(after).any(|rest| starts_with_any(rest, NOT_A_RESULT))
}

/// `after` is without spaces.
pub fn qualifies(after: &str) -> bool {
    starts_with_any(after, QUALIFIERS) && !after.starts_with("만큼")
}

/// Whether an equation is not all there is, even if it holds: `1만 2000 + …`, `… = 2의 3제곱`, `… = 7이 아닙니다`.
pub fn changes_the_number(before: &str, after: &str) -> bool {
    let unit = before.trim_end_matches(' ');
    let unit = unit.strip_suffix(['만', '억', '조']).or(unit.strip_suffix("분의"));
    let near = &after[..after.floor_char_boundary(40)];
    let is_power =
        near.strip_prefix("의 ").is_some_and(|rest| rest.split(' ').take(2).any(|word| word.contains("제곱")));
    unit.is_some_and(|number| number.ends_with(|last: char| last.is_ascii_digit()))
        || is_power
        || starts_with_any(after, MULTIPLIERS)
        || ["이 ", "가 ", "은 ", "는 "]
            .iter()
            .filter_map(|particle| after.strip_prefix(particle))
            .any(|rest| starts_with_any(rest, DENIALS))
}

/// The word that the text ends in, on the same line and with only spaces or LaTeX's braces after it.
fn last_word(text: &str) -> String {
    let near = text[text.floor_char_boundary(text.len().saturating_sub(60))..].trim_end_matches([' ', '}', '\\', '~']);
    let word = near.rsplit(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    // A command is no word.
    if near[..near.len() - word.len()].ends_with('\\') { String::new() } else { word.to_lowercase() }
}

pub fn is_numbered(before: &str) -> bool {
    let word = last_word(before);
    is_among(NUMBERED, &word) || word.ends_with("문제")
}

/// Whether a number after the text might be part of a name.
/// One that opens a span of math or code is that only after a noun that is known.
pub fn ends_in_a_noun(before: &str, opens_span: bool) -> bool {
    let word = last_word(before);
    if opens_span || is_among(NAMED, &word) {
        return is_among(NAMED, &word);
    }
    let leads = is_among(LEADS, &word) || is_among(ENGLISH_LINKS, &word) || is_among("and or", &word);
    !word.is_empty() && !leads && !LEADING_ENDINGS.split(' ').any(|ending| word.ends_with(ending))
}

/// The start of some text, to the end of its sentence, without spaces or markup.
pub fn glimpse(text: &str) -> String {
    let visible = text.chars().take(100).filter(|&letter| !letter.is_whitespace() && letter != '}');
    visible.take_while(|&letter| letter != '.').take(14).collect()
}
