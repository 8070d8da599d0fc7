//! Warns of a Korean sentence that gives a verdict on a concrete position but holds no claim.

use crate::diagnostic::{Code, Problem, Span};
use crate::lesson::passage::Passage;
use crate::words::phrase;

const WINS: &[&str] = &[
    "이깁니",
    "이긴다",
    "이겨요",
    "이기고",
    "이기므로",
    "이기지만",
    "이기게 ",
    "이기며",
    "이기죠",
    "이길 ",
    "이기는 위치",
    "승리",
    "필승",
    "승자",
    "N-위치",
    "선공 승",
    "후공 승",
    "선공필승",
    "후공필승",
];
const LOSSES: &[&str] =
    &["집니다", "진다", "져요", "지므로", "지게 ", "지죠", "질 것", "지는 위치", "패배", "필패", "P-위치"];
/// A longer stretch is no sentence, and would be slow to search.
const LONGEST: usize = 2_000;
const MEASURES: [(&str, &str); 6] = [
    ("님 합", "nim_sum"),
    ("님합", "nim_sum"),
    ("님 값", "grundy"),
    ("님값", "grundy"),
    ("그런디 수", "grundy"),
    ("그런디수", "grundy"),
];
/// A sentence with one of these asks, instructs or states a rule.
const NO_VERDICT: &[&str] = &[
    "?",
    "까요",
    "세요",
    "시오",
    "봅시다",
    "보자",
    "마지막",
    "는지",
    "인지",
    "일지",
    "부르는 사람",
    "없으면",
    "려고",
    "려면",
    "구합니다",
];
/// After a list of numbers, these show that it is no position.
const NOT_A_POSITION: &[&str] = &[
    ", …",
    ", ...",
    ", \\",
    "…",
    "}",
    "\\}",
    "번",
    "장",
    "절",
    "단계",
    "째",
    "쪽",
    "개씩",
    "개 중",
    "개를 가져",
    "개 또는",
    " 또는",
    "개나",
    "개 가져",
    "학년",
    "교시",
    "강",
    "의 자리",
];
const ONE_HEAP: &[&str] = &[
    "개이면",
    "개면",
    "개라면",
    "개일 때",
    "개에서",
    "개로 시작",
    "개인 경우",
    "개 있으면",
    "개가 있으면",
    "개 남",
    "개가 남",
];
const GENERAL: &[&str] = &["홀수", "짝수", "배수", "나머지", "마다"];

/// `claimed` holds the places, ascending, of the equations in the passage's text.
pub fn unchecked<'a>(
    passage: &'a Passage,
    sentences: &'a [Span],
    claimed: &'a [usize],
) -> impl Iterator<Item = Box<Problem>> + 'a {
    sentences.iter().filter_map(|range| {
        let sentence = &passage.text.text()[range.clone()];
        let has_equation =
            claimed.get(claimed.partition_point(|&at| at < range.start)).is_some_and(|at| range.contains(at));
        let has_claim = has_equation || passage.runs_in(range).iter().any(|run| run.style.value.is_some());
        if has_claim
            || sentence.len() > LONGEST
            || !sentence.bytes().any(|byte| byte.is_ascii_digit())
            || sentence.contains(":=")
        {
            return None;
        }
        let (position, claim) = verdict_in(&sentence.replace("\\,", " ").replace("\\ ", " "))?;
        let span = passage.text.span(range.end - sentence.trim_start().len()..range.end);
        let message = phrase!(VerdictUnchecked, position, claim = claim.as_str());
        Some(Problem::new(Code::Unchecked, &span, message).help(phrase!(VerdictHelp, claim)))
    })
}

/// The position that the sentence judges, and the stated value that would say the same.
fn verdict_in(sentence: &str) -> Option<(Vec<u64>, String)> {
    let position = position_in(sentence).filter(|_| !NO_VERDICT.iter().any(|word| sentence.contains(word)))?;
    let measured = MEASURES.iter().find_map(|(name, function)| {
        let rest = sentence.split_once(name)?.1.strip_prefix(['은', '는', '이', '가'])?;
        let (value, after) = number(rest.trim_start())?;
        let is_condition =
            ["이면", "면", "인 ", "일 ", "이 되", "가 되", "보다"].iter().any(|word| after.starts_with(word));
        (!is_condition).then(|| format!("{value} := {function}({position:?})"))
    });
    let claim = measured.or_else(|| {
        // 집니다 must begin a word, or 달라집니다 would be a defeat.
        let begins_word = |&(at, _): &(usize, &str)| !sentence[..at].ends_with(char::is_alphabetic);
        let names_a_method = |&(at, word): &(usize, &str)| {
            let rest = sentence[at + word.len()..].trim_start();
            rest.starts_with(['전', '법']) && !rest.starts_with("전략이 있")
        };
        let found = WINS.iter().chain(LOSSES).flat_map(|word| sentence.match_indices(word));
        let (at, outcome) = found.filter(begins_word).filter(|found| !names_a_method(found)).min()?;
        let (at, loses) = (at + outcome.len(), LOSSES.contains(&outcome));
        let second_is_named = sentence[..at].rfind("후공") > sentence[..at].rfind("선공");
        let is_left = sentence[..at].contains("남기") || sentence[..at].contains("만들");
        let winner = if (second_is_named || is_left) != loses { "후공" } else { "선공" };
        Some(format!("{winner} := winner({position:?})"))
    })?;
    Some((position, claim))
}

fn number(text: &str) -> Option<(u64, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest))
}

fn position_in(sentence: &str) -> Option<Vec<u64>> {
    let mut rest = sentence;
    loop {
        rest = rest.trim_start_matches(|letter: char| !letter.is_ascii_digit());
        let before = &sentence[..sentence.len() - rest.len()];
        let mut numbers = Vec::new();
        loop {
            let (value, after) = number(rest)?;
            numbers.push(value);
            rest = after;
            let unit = after.strip_prefix('개').unwrap_or(after);
            let joins = if before.contains("더미") || before.contains('돌') || sentence.contains("님 합") {
                &[',', '와', '과'][..]
            } else {
                &[',']
            };
            match unit.strip_prefix(joins).map(|next| (next, next.trim_start())) {
                // The comma of 1,000 joins nothing.
                Some((next, _)) if next.bytes().take_while(u8::is_ascii_digit).count() == 3 => break,
                Some((_, next)) if next.starts_with(|letter: char| letter.is_ascii_digit()) => rest = next,
                _ => break,
            }
        }
        let is_position = match numbers.len() {
            1 => {
                let is_named = ["돌", "돌이", "더미가", "더미에"].iter().any(|word| before.trim_end().ends_with(word));
                is_named
                    && ONE_HEAP.iter().any(|word| rest.starts_with(word))
                    && !GENERAL.iter().any(|word| sentence.contains(word))
            }
            _ => {
                !NOT_A_POSITION.iter().any(|word| rest.starts_with(word))
                    && !before.ends_with(char::is_alphanumeric)
                    && !lists_something_else(before)
            }
        };
        if is_position {
            return Some(numbers);
        }
    }
}

/// As in `k가 1, 2, 3이고` and `그림 1, 2는`.
fn lists_something_else(before: &str) -> bool {
    let noun = before.trim_end().trim_end_matches(['이', '가', '은', '는', '=', ' ']);
    noun.ends_with(|letter: char| letter.is_ascii_alphabetic())
        || ["그림", "문제", "예제", "표", "연습"].iter().any(|word| noun.ends_with(word))
}
