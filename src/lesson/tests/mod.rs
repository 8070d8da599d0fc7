mod safety;

use super::{plain_text, read};
use crate::formula::Library;
use crate::seeded::{any_text, check};
use crate::specimen::{Specimen, build};
use proptest::prelude::*;
use std::cell::Cell;

fn judge(text: &str) -> Specimen {
    let specimen = build(text);
    specimen.pages.iter().for_each(|page| safety::assert_inert(page));
    specimen
}

#[test]
fn no_lesson_yields_a_script_a_handler_or_an_unsafe_address() {
    let attacks = "<script> </script> x <img␣src=a.png␣onerror=x> \" ' > < ␣onclick=\"x\" java script: javascript:x JaVaScRiPt: data: text/html, \
        data:image/svg+xml, vbscript: &#xFDD8; &#xFDD8;e &#xFDD8;q &#x2E00; &#9; &colon; &lt; &quot; \\lt␣ \\gt␣ \\& \\text{ } \t \n **(가)**는 --> </math> $ `";
    let places = vec![
        "@",
        "# @",
        "[a](@)",
        "[a](<@>)",
        "![@](a.png \"@\")",
        "![a](@)",
        "<@>",
        "[a]\n\n[a]: @",
        "https://a.b/@",
        "## a {#@}",
        "<a href=\"@\">a</a>",
        "<a href=@>a</a>",
        "<span title='@'>a</span>@",
        "<div>\n@\n</div>",
        "<b @>",
        "<!-- @",
        "`@`",
        "```@\n@\n```",
        "`@ := True`",
        "a[^@]\n\n[^@]: @",
        "$@$",
        "$\\text{@}$",
        "$\\operatorname{@}$",
        "$\\operatorname*{\\text{@}}$",
        "$\\mathrm{@}$",
        "$\\color{@}a$",
        "$\\href{@}{a}$",
        "$$a\\tag{@}\\label{a}$$ \\eqref{a}",
        "$\\def\\a{@}\\operatorname\\a$",
        "---\ntitle: '@'\n---",
        "```puzzle\nask = 'open'\ntitle = '''@'''\n---\n@\n```",
        "```puzzle\nask = 'value'\nof = '\"@\"'\nanswer = '@'\n```",
        "```table\nfor = 'n in [\"@\"]'\nof.'@' = 'n'\n```",
        "```calculator\nid = '@'\n```",
    ];
    let built = Cell::new(0);
    check(12_000, (prop::sample::select(places), any_text(attacks, "", 6)), |(place, attack)| {
        built.set(built.get() + usize::from(!judge(&place.replace('@', &attack)).pages.is_empty()));
    });
    assert!(built.get() > 6_000, "only {} lessons came as far as a page", built.get());
}

#[test]
fn the_search_for_what_could_run_finds_it() {
    let pages = [
        "<ScRiPt>x</script>",
        "<b title='\"'onclick=x>",
        "<a href=' java&#9;script:x'>",
        "<a href=data:image/svg+xml,x>",
    ];
    for page in pages {
        assert!(std::panic::catch_unwind(|| safety::assert_inert(page)).is_err(), "{page}");
    }
}

#[test]
fn any_math_is_set_or_refused_without_a_panic() {
    let pieces = r"1 x 돌 + = { { } } [ ] ^ _ & # #1 % $ \\ \\[2pt] ␣ \def\a \newcommand\b[1] \let\c \a \b \c \text \tag \label \eqref \left( \right) \big \over \frac \boxed \color \hline \begin{array} \end{array} \begin{align} \end{align} \underbrace \sqrt \operatorname \mex \{ \} ,";
    let delimiters =
        prop::sample::select(vec![("$", "$"), ("$$", "$$"), ("\\(", "\\)"), ("\\\\[", "\\\\]"), ("`", "`"), ("", "")]);
    check(10_000, (delimiters, any_text(pieces, "", 12)), |((open, close), text)| {
        _ = judge(&format!("{open}{text}{close}"))
    });
}

#[test]
fn any_markdown_is_read_without_a_panic() {
    let pieces = "\n \n\n ␣ \t #␣ >␣ -␣ 1.␣ ** * ~ ~~ ` ``` $ $$ = := [ ]( ) ![ [^1] [^1]:␣ | |---|\n <b> </b> <a␣href=' <div>\n <!-- --> \
        &amp; \\ { } {#a} +++\n ---\n 님 은 ( \" 1 2 + \u{feff} \r\n puzzle board\n position=[1]\n 후공이␣이깁니다 1,2 \\( \\) title:␣ http://a [[ ]] !!!␣a";
    check(10_000, any_text(pieces, "", 24), |text| _ = judge(&text));
}

#[test]
fn any_block_is_judged_without_a_panic() {
    let pieces = "\n \n \n = [ ] , 0 1 2 ' \" “ １ true \n---\n \n---␣hint\n \n---␣1\n \nposition=[1,2] \nposition=[] \npositions=[[2],[1]] \
        \nask='move' \nask='moves' \nask='value' \nask='winner' \nask='open' \nanswer= \nanswer=[1,1] \nanswer='none' \nchoices=[ \
        \nof='n' \nof={a='[n]'} \nvalues=[0] \nvalues={a=[[0]]} \nfor='n␣in␣[0]' \nholds='n<1' \nfrom='[[1]]' \nmistake=true \nperfect='second' \nbinary=true \
        \nlength=1 \nlosing='p[0]==0' \nfrom='[[2,1]]'\nplayer='first' \nmove='p[1:]' \nkeep='q<before' \nat_least='draw'";
    let kinds = prop::sample::select(super::blocks::names().collect::<Vec<_>>());
    let games = prop::sample::select(vec!["nim", "misere(kayles)", "erasing(2)", "chomp"]);
    check(10_000, (kinds, games, any_text(pieces, "", 6)), |(kind, game, text)| {
        _ = judge(&format!("```{kind}\ngame='{game}'{text}\n```"))
    });
}

#[test]
fn any_equation_is_judged_without_a_panic() {
    let pieces = "0 1 2 10 011 1,000 0.5 99999999999999999999 + - × ÷ / ^ ⊕ XOR = = = ≠ ( ) { } _2 ² … $ ` ␣ \n \\frac \\oplus \\text \\ \\\\ & 은 만 x";
    check(15_000, any_text(pieces, "", 12), |text| _ = judge(&text));
}

#[test]
fn a_sum_is_verified_if_true_and_wrong_if_false_however_it_is_marked_up() {
    let forms = vec![
        "A + B = C",
        "값은 A+B=C입니다.",
        "$A + B = C$",
        "`A + B = C`",
        "**A** + B = *C*",
        "($A + B$ = C)",
        "> A + B\n> = C",
    ];
    check(500, (2..5000u64, 2..5000u64, 0..3u64, prop::sample::select(forms)), |(a, b, error, form)| {
        let text =
            form.replace('A', &a.to_string()).replace('B', &b.to_string()).replace('C', &(a + b + error).to_string());
        let verdicts: Vec<_> = judge(&text).verdicts;
        assert_eq!(verdicts, [if error == 0 { "verified" } else { "wrong" }], "{text}");
    });
}

#[test]
fn no_sign_lets_the_end_of_an_equation_pass_for_all_of_it() {
    let sign =
        any::<char>().prop_filter("a sign", |sign| !sign.is_ascii() && !sign.is_whitespace() && !sign.is_alphabetic());
    let sign = prop_oneof![sign, prop::char::range('\u{2010}', '\u{2bff}'), prop::char::range('🌀', '🫶')];
    let partly_read = Cell::new(String::new());
    check(6_000, sign, |sign| {
        if judge(&format!("17 {sign} 3 + 1 = 4")).verdicts == ["verified"] {
            partly_read.set(partly_read.take() + &sign.to_string());
        }
    });
    // Only punctuation, brackets, relations, arrows, labels and units end an equation.
    let ends = |sign| matches!(sign, '‘'..='‟' | '′' | '″' | '‰' | '₠'..='⃀' | '℃' | '℉' | '←'..='⇿' | '①'..='⓿' | '❶'..='➞' | '➡' | '⟵'..='⟿' | '㈀'..='㏿');
    let others = "⌊⌋⌈⌉«»£¥￦∈∉∎∣∤∴∵≃≅≈≒≓≡≢≤≥≦≧⊂⊃⊆⊇▶▷►⩽⩾⬅\u{2329}\u{232a}\u{2028}\u{2029}〈〉《》「」『』【】、。，．：；？！＜＞";
    assert_eq!(partly_read.take().replace(|sign| ends(sign) || others.contains(sign), ""), "");
}

#[test]
fn guards_against_the_parsers_traps_leave_no_trace() {
    let text = "**(가)**는 `**(나)**는` [**\"다\"**를](라*(마).md) ⸀ (1)~(3)과 (4)~(6)";
    let (lesson, _) = read(text, &Library::default());
    assert_eq!(plain_text(&lesson.body).trim(), "(가)는 **(나)**는 \"다\"를 ⸀ (1)~(3)과 (4)~(6)");
    assert_eq!(lesson.links[0].target, "라*(마).md");
    assert!(text[lesson.links[0].span.clone()].starts_with("[**"));
}
