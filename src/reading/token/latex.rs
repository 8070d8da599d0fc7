//! The LaTeX forms of numbers and operators, and the commands that only change how they look.

use super::number::base_mark;
use super::plain::function_named;
use super::{Function, Kind, Lexer, Numeral, Operation, Seam, Sign, Token};
use crate::lesson::{command_name, is_big, is_length};
use crate::words::is_among;

/// Styles, which leave what they enclose as it is.
const STYLES: &str = "mathrm mathbf mathit mathtt mathsf mathnormal mathbin mathrel mathop mathord operatorname \
    boldsymbol bm pmb bold boxed underline smash red blue green orange purple pink gray";
const TEXTS: &str = "text textrm textbf textit texttt textsf textnormal textup emph mbox hbox fbox";
const INVISIBLE: &str = "left right middle limits nolimits displaystyle textstyle scriptstyle bf rm it tt sf ! hline \
    hdashline nonumber notag strut mathstrut relax allowbreak tiny scriptsize footnotesize small normalsize large \
    Large LARGE huge Huge";
const SPACES: &str = ", ; : > thinspace medspace thickspace enspace enskip space";
/// Their argument is not shown, or is no part of the formula.
const WITH_SETTING: &str = "color textcolor colorbox hspace vspace phantom hphantom vphantom label cline require";
const RELATIONS: &str = "le leq leqq leqslant ge geq geqq geqslant lt gt ll gg equiv approx simeq cong fallingdotseq \
    doteq to gets implies impliedby iff mapsto therefore because in notin ni subset subseteq supset supseteq mid \
    nmid coloneqq checkmark blacksquare qed qedhere dagger $";
const VARIABLES: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho sigma tau \
    upsilon phi chi psi omega ell infty emptyset nothing aleph partial nabla sum prod int lim bigoplus bigcup bigcap \
    _ # vdots ddots";
/// Outside math nothing says that a brace closes, so its partner is sought no further than this.
const NEAR: usize = 64;

/// What a pair of braces is for.
#[derive(Clone, Copy, Default, PartialEq)]
enum Braces {
    #[default]
    Style,
    Text,
    /// Holds an exponent or a part of a fraction; then so many more such operands follow.
    Operand {
        more: u8,
    },
    /// The group of `\underbrace`, whose script is a label.
    Labelled,
}

#[derive(Default)]
pub struct Math {
    /// Each with how many tokens stand before it, and whether `\over` has divided it.
    open: Vec<(Braces, usize, bool)>,
    /// What the last command makes of the next group.
    next: Braces,
}

impl Math {
    pub fn is_in_text(&self) -> bool {
        self.open.last().is_some_and(|(braces, ..)| *braces == Braces::Text)
    }
}

impl Lexer<'_> {
    /// Takes the next token if LaTeX reads it otherwise than plain text does.
    pub(super) fn latex(&mut self, letter: char) -> bool {
        let Some(math) = &mut self.math else { return false };
        if letter.is_whitespace() {
            self.is_spaced |= math.is_in_text();
            return false;
        }
        match (letter, std::mem::take(&mut math.next)) {
            ('{', braces) => {
                let is_operand = matches!(braces, Braces::Operand { .. });
                math.open.push((braces, self.tokens.len() + usize::from(is_operand), false));
                if is_operand { self.push(Kind::Open, 1) } else { self.at += 1 }
            }
            // Without braces an operand is one character: `\frac12`.
            ('0'..='9', Braces::Operand { more }) => {
                math.await_operands(more);
                self.push(Kind::Number(Numeral::plain(vec![letter as u8])), 1);
            }
            ('}', _) => self.close_braces(),
            ('^', _) => {
                math.await_operands(1);
                self.push(Kind::Operator(Operation::Power), 1);
            }
            ('_', _) => {
                // The base of `\log_2` is part of its sign.
                let kind =
                    self.last_kind().filter(|kind| matches!(kind, Kind::Sign(_))).map_or(Kind::Variable, Kind::clone);
                self.push(kind, self.with_argument(1));
            }
            ('&', _) => self.push(Kind::Seam(Seam::Edge), 1),
            ('~', _) if !math.is_in_text() => self.space(1),
            ('$', _) => self.at += 1,
            ('\\', _) => self.command(),
            _ => return false,
        }
        true
    }

    fn space(&mut self, length: usize) {
        (self.at, self.is_spaced) = (self.at + length, true);
    }

    fn close_braces(&mut self) {
        let (braces, start, is_divided) = self.math.as_mut().and_then(|math| math.open.pop()).unwrap_or_default();
        if is_divided {
            self.push(Kind::Close, 0);
        }
        if let Braces::Operand { more } = braces {
            self.math.iter_mut().for_each(|math| math.await_operands(more));
            return self.push(Kind::Close, 1);
        }
        self.at += 1;
        let rest = self.rest();
        if braces == Braces::Labelled {
            let script = rest.trim_start().strip_prefix(['_', '^']);
            self.at += script.map_or(0, |script| self.with_argument(rest.len() - script.len()));
        } else if let Some((base, after)) = base_mark(rest).filter(|_| self.tokens.len() == start + 1) {
            // A base mark may stand outside the style: `\mathtt{101}_2`.
            self.mark_base(base, rest.len() - after.len());
        }
    }

    /// `length`, and that of the argument after so many bytes: a group, a command with its group, or a character.
    fn with_argument(&self, length: usize) -> usize {
        let rest = self.rest();
        let argument = rest[length..].trim_start_matches([' ', '*']);
        let group = argument.strip_prefix('\\').map_or(argument, |command| &command[command_name(command).len()..]);
        let (mut depth, mut is_escaped) = (0, false);
        let closes = |byte: u8| {
            depth += if is_escaped { 0 } else { i32::from(byte == b'{') - i32::from(byte == b'}') };
            is_escaped = byte == b'\\' && !is_escaped;
            depth == 0
        };
        let taken = match group.starts_with('{') {
            true => group
                .bytes()
                .take(if self.math.is_some() { usize::MAX } else { NEAR })
                .position(closes)
                .map_or(1, |end| end + 1),
            false => group.chars().next().filter(|_| group.len() == argument.len()).map_or(0, char::len_utf8),
        };
        rest.len() - group.len() + taken
    }

    /// `length`, and that of an option in square brackets after so many bytes.
    fn with_option(&self, length: usize, fits: fn(&str) -> bool) -> usize {
        let near = &self.rest()[length..self.rest().floor_char_boundary(length + NEAR)];
        let option =
            near.strip_prefix('[').and_then(|rest| rest.split_once(']')).filter(|(option, _)| fits(option.trim()));
        length + option.map_or(0, |(option, _)| option.len() + 2)
    }

    fn expect(&mut self, braces: Braces, length: usize) {
        self.math.iter_mut().for_each(|math| math.next = braces);
        self.at += length;
    }

    pub(super) fn command(&mut self) {
        let after = &self.rest()[1..];
        let name = command_name(after);
        let (length, following) = (1 + name.len(), &after[name.len()..]);
        let kind = match name {
            "times" | "cdot" | "ast" | "*" => Kind::Operator(Operation::Multiply),
            "div" => Kind::Operator(Operation::Divide),
            "oplus" | "veebar" => Kind::Operator(Operation::Xor),
            "bigoplus" if !following.trim_start().starts_with(['_', '\\']) => Kind::Operator(Operation::Xor),
            "ne" | "neq" => Kind::Unequal,
            "not" if following.trim_start().starts_with('=') => {
                return self.push(Kind::Unequal, self.with_argument(length));
            }
            "not" => return self.push(Kind::Break, self.with_argument(length)),
            "cdots" | "ldots" | "dots" | "dotsb" | "dotsc" => Kind::Ellipsis,
            "mod" | "bmod" | "pmod" | "pod" | "%" | "sim" | "circ" | "degree" => Kind::Qualifier,
            "\\" | "newline" | "cr" => return self.push(Kind::Seam(Seam::Line), self.with_option(length, is_length)),
            "quad" | "qquad" | "hfill" => Kind::Seam(Seam::Edge),
            "{" | "lbrace" | "lbrack" | "lparen" => Kind::Open,
            "}" | "rbrace" | "rbrack" | "rparen" | "rfloor" | "rceil" => Kind::Close,
            "lfloor" => return self.rounding(Function::Floor, length),
            "lceil" => return self.rounding(Function::Ceiling, length),
            "square" | "Box" | "bigcirc" => Kind::Sign(Sign::Square),
            "sqrt" if following.starts_with('[') => Kind::Sign(Sign::Mathematical),
            "sqrt" => return self.prefix(Kind::Function(Function::Root), 1, length),
            "frac" | "dfrac" | "tfrac" | "cfrac" => return self.prefix(Kind::Stacked(Operation::Over), 2, length),
            "binom" | "dbinom" | "tbinom" => return self.prefix(Kind::Stacked(Operation::Choose), 2, length),
            "over" => return self.divide_group(Operation::Over, length),
            "choose" => return self.divide_group(Operation::Choose, length),
            "begin" | "end" => return self.environment(name == "begin", length),
            "tag" | "ref" | "eqref" => return self.push(Kind::Break, self.with_argument(length)),
            "underbrace" | "overbrace" => return self.expect(Braces::Labelled, length),
            // What stands over or under a relation is a remark.
            "overset" | "underset" | "stackrel" => return self.at += self.with_argument(length),
            "left" | "right" if following.starts_with('.') => return self.at += length + 1,
            _ if name.trim().is_empty() || is_among(SPACES, name) => return self.space(length),
            _ if is_among(TEXTS, name) => return self.expect(Braces::Text, length),
            _ if is_among(WITH_SETTING, name) => {
                return self.at += self.with_argument(self.with_option(length, |_| true));
            }
            _ if is_among(STYLES, name) || is_among(INVISIBLE, name) || is_big(name) || matches!(name, "(" | ")") => {
                return self.at += length;
            }
            _ if is_among(RELATIONS, name) || name.ends_with("arrow") => Kind::Break,
            _ if is_among(VARIABLES, name.strip_prefix("var").unwrap_or(name).to_lowercase().as_str()) => {
                Kind::Variable
            }
            _ => function_named(name).unwrap_or(Kind::Sign(Sign::Mathematical)),
        };
        self.push(kind, length);
    }

    fn prefix(&mut self, kind: Kind, operands: u8, length: usize) {
        self.math.iter_mut().for_each(|math| math.await_operands(operands));
        self.push(kind, length);
    }

    /// `{1 + 2 \over 3}` becomes the tokens of `\frac{1 + 2}{3}`.
    fn divide_group(&mut self, operation: Operation, length: usize) {
        let group = self.math.as_mut().and_then(|math| math.open.last_mut()).filter(|(.., is_divided)| !is_divided);
        let Some((_, start, is_divided)) = group.filter(|(_, start, _)| *start < self.tokens.len()) else {
            // It divides the whole formula, equals sign and all.
            return self.push(Kind::Sign(Sign::Mathematical), length);
        };
        *is_divided = true;
        let (at, start) = (self.tokens[*start].span.start, *start);
        let opening = [Kind::Stacked(operation), Kind::Open].map(|kind| Token { kind, span: at..at, is_spaced: false });
        self.tokens.splice(start..start, opening);
        self.push(Kind::Close, 0);
        self.push(Kind::Open, length);
    }

    fn environment(&mut self, begins: bool, length: usize) {
        let named = self.with_argument(length);
        let name = self.rest()[length..named].trim_matches([' ', '{', '}', '*']);
        let has_argument = begins && (name.ends_with("array") || name.ends_with("at")) && name != "eqnarray";
        let placed = self.with_option(named, |place| place.len() == 1);
        let kind = match name {
            // Its entries are no operands of what stands around it.
            _ if name.ends_with("matrix") && name != "matrix" => Kind::Qualifier,
            _ if name.ends_with("cases") => Kind::Break,
            _ => Kind::Seam(Seam::Line),
        };
        self.push(
            kind,
            if has_argument && self.rest()[placed..].starts_with('{') { self.with_argument(placed) } else { placed },
        );
    }
}

impl Math {
    fn await_operands(&mut self, count: u8) {
        self.next = count.checked_sub(1).map_or(Braces::Style, |more| Braces::Operand { more });
    }
}
