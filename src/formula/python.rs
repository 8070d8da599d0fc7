//! What to write for the parts of Python that formulas lack.

use crate::words::{Phrase, phrase};

/// `subject` is what stands before the dot, if that is a plain name.
pub fn instead_of_method(subject: Option<&str>, method: &str) -> Phrase {
    let list = subject.unwrap_or("list");
    let instead = match method {
        _ if list == "math" => format!("{method}(…)"),
        "count" | "index" => format!("{method}({list}, x)"),
        "append" => format!("{list} + [x]"),
        "extend" => format!("{list} + other"),
        "insert" => format!("{list}[:i] + [x] + {list}[i:]"),
        "pop" | "remove" => format!("{list}[:i] + {list}[i + 1:]"),
        "replace" => format!("replaced({list}, i, x)"),
        "sort" => format!("sorted({list})"),
        "reverse" => format!("{list}[::-1]"),
        "format" | "join" => "f\"{x}\"".to_owned(),
        "copy" => list.to_owned(),
        "bit_length" => format!("len(binary({list}))"),
        "bit_count" => format!("count(binary({list}), '1')"),
        _ => return phrase!(FormulaNoMethods, method),
    };
    phrase!(FormulaWriteInstead, letter = format!(".{method}"), instead)
}

pub fn instead_of_name(name: &str) -> Option<Phrase> {
    let instead = match name {
        "list" | "tuple" => "[x for x in items]",
        "set" => "[x for i, x in enumerate(items) if x not in items[:i]]",
        "map" | "filter" | "lambda" => "[f(x) for x in items if condition]",
        "reversed" => "items[::-1]",
        "replace" => "replaced(items, i, x)",
        "str" => "f\"{x}\"",
        "bin" => "binary(n)",
        "pow" => "a ** b",
        "divmod" => "[a // b, a % b]",
        "int" => "1 if condition else 0",
        "bool" => "n != 0",
        "next" => "[x for x in items if condition][0]",
        "is" => "==",
        _ => return None,
    };
    Some(phrase!(FormulaWriteInstead, letter = name, instead))
}
