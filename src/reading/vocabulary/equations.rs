//! What the words around an equation say of it. Each list has its words between spaces.

use crate::words::is_among;

/// Between an XOR expression and its result, with their own spaces removed.
const LINKS: &str = "은 는 이 가 도 로 으로 이어서 여서 의값은 의결과는 을계산하면 를계산하면";
const PARTICLES: &str = "이 가 은 는 도 과 와 을 를 로 으로 일 의 에";
/// Straight after a number or its particle, these show that it is not offered as the result. A denial
/// later in the sentence is about something else: `7이 되어 줄일 수 없습니다`.
const NOT_A_RESULT: &str = "보다 이상 이하 미만 초과 진수 진법 번 째 자리 비트 가지 부터 장 개의 배수 약수 거듭 가깝 가까 인지 일까 \
    아니 아닙 아닌 아님 아닐 절대 같지 되지 안되 안됩 수없 수는없 될수없 다르 다릅 되려면 나누 넘지 두번 세번 네번";
const DENIALS: &str = "아니 아닙 아닌 아님 아닐";
/// After a number, these may change what it means, or show that it is not asserted.
const QUALIFIERS: &str = "억 천 백 퍼센트 일까 인가 인지 ? (X) (x) (×) (거짓 (틀 (오답 ❌ 번문제 번더미 번째더미 번상자 번줄 번주머니 번접시";
/// Joined to a number, these do.
const MULTIPLIERS: &str = "만 억 조 천 백 퍼센트 제곱 분의";
/// After a number and 의, or before a number, these make another number of it.
const PARTS: &str = "제곱 승 배 절반 반";
const PREFIXES: &str = "마이너스 루트 음수 음의 제곱근 절댓값 절대값";
/// Remarks that a dash or a slash sets off from an equation. Any other word there may be a variable.
const REMARKS: &str =
    "정답 오답 답 풀이 힌트 참고 계산 확인 검산 예 예시 예제 결과 참 거짓 짝수 홀수 승리 패배 필승 필패 선공 후공";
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
pub const ENGLISH_LINKS: &str = "so thus hence therefore then since because as but if when where while that is are \
    was be gives give get have has holds note also now here for with write";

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
    starts_with_any(after, QUALIFIERS)
}

/// Whether an equation is not all there is, even if it holds: `1만 2000 + …`, `… = 2의 3제곱`, `… = 7이 아닙니다`.
pub fn changes_the_number(before: &str, equation: &str, after: &str) -> bool {
    let follows = |endings: &str| {
        let mut numbers = endings.split(' ').filter_map(|ending| before.trim_end_matches(' ').strip_suffix(ending));
        numbers.any(|number| number.ends_with(|last: char| last.is_ascii_digit()))
    };
    let is_mixed =
        follows("과 와") && equation.trim_start_matches(|letter: char| letter.is_ascii_digit()).starts_with('/');
    let is_continued = is_mixed || follows("만 억 조 천 백 의 분의") || is_among(PREFIXES, &last_word(before));
    let word = after
        .strip_prefix("의 ")
        .map(|rest| rest.trim_start_matches(|letter: char| letter.is_ascii_digit() || "세네두 ".contains(letter)));
    let is_part = word.is_some_and(|word| {
        starts_with_any(word, PARTS) && !starts_with_any(word, "승자 승리 승패 배열 배치 반대 반례 배는 배가 배를 배도")
    });
    let is_denied = ["이 ", "가 ", "은 ", "는 "]
        .iter()
        .filter_map(|particle| after.strip_prefix(particle))
        .any(|rest| starts_with_any(rest, DENIALS));
    let is_multiplied =
        (starts_with_any(after, MULTIPLIERS) && !after.starts_with("만큼")) || after.starts_with(" 제곱");
    is_continued || is_part || is_denied || is_multiplied
}

/// Whether the dash between these only sets a remark off.
pub fn is_set_off(before: &str, after: &str) -> bool {
    let next = after.trim_start().split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
    is_among(REMARKS, &last_word(before)) || is_among(REMARKS, next)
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
