//! MathML as one line of text, for titles, anchors and search.

/// Only its letters and signs, as anchors are made from.
pub fn letters(mathml: &str) -> String {
    decoded(&mathml.split('<').filter_map(|part| Some(part.split_once('>')?.1)).collect::<String>())
}

/// With its structure spelt out, so that 2³ does not become 23.
pub fn linear(mathml: &str) -> String {
    let mut open: Vec<Vec<String>> = vec![Vec::new()];
    for (tag, text) in mathml.split('<').filter_map(|part| part.split_once('>')) {
        if let Some(name) = tag.strip_prefix('/') {
            let children = open.pop().unwrap_or_default();
            open.last_mut().into_iter().for_each(|parent| parent.push(element(name, &children)));
        } else if tag.ends_with('/') {
            open.last_mut().into_iter().for_each(|parent| parent.push(String::new()));
        } else {
            open.push(Vec::new());
        }
        open.last_mut().filter(|_| !text.is_empty()).into_iter().for_each(|parent| parent.push(text.to_owned()));
    }
    decoded(&open.concat().concat())
}

fn element(name: &str, children: &[String]) -> String {
    let unit = |text: &String| {
        let is_one = text.chars().nth(1).is_none() || text.chars().all(char::is_alphanumeric);
        if is_one { text.clone() } else { format!("({text})") }
    };
    match (name, children) {
        ("msup", [base, primes]) if primes.starts_with(['′', '″', '‴']) => format!("{base}{primes}"),
        ("msup", [base, power]) => format!("{base}^{}", unit(power)),
        ("msub", [base, index]) => format!("{base}_{}", unit(index)),
        ("msubsup" | "munderover", [base, index, power]) => format!("{base}_{}^{}", unit(index), unit(power)),
        ("mfrac", [above, below]) => format!("{}/{}", unit(above), unit(below)),
        ("msqrt", _) => format!("√{}", unit(&children.concat())),
        ("mroot", [base, degree]) => format!("{}^(1/{degree})", unit(base)),
        ("mtable", _) => children.join("; "),
        ("mtr", _) => children.join(" "),
        _ => children.concat(),
    }
}

fn decoded(text: &str) -> String {
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")
}
