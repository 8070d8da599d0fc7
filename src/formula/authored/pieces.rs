//! What a number in a place of a `[scene]` looks like, and is called.

use super::Inquiry;
use super::presenting::text;
use crate::diagnostic::suggesting;
use crate::engine::presentation::{Content, Look, Piece};
use crate::engine::{Error, Result};
use crate::formula::{Board, Role, Staging, Value};
use crate::words::{Phrase, phrase};

const LOOKS: [(&str, Look); 13] = [
    ("stone", Look::Stone),
    ("black", Look::Black),
    ("white", Look::White),
    ("red", Look::Red),
    ("blue", Look::Blue),
    ("green", Look::Green),
    ("x", Look::X),
    ("o", Look::O),
    ("heads", Look::Heads),
    ("tails", Look::Tails),
    ("block", Look::Block),
    ("card", Look::Card),
    ("text", Look::Text),
];

/// The most characters that can be written on a piece.
const LONGEST_FACE: usize = 4;

pub enum Pieces {
    /// So many of one piece.
    Counted(Piece),
    /// The pieces for 1, 2 and so on.
    Kinds(Vec<Piece>),
    /// The faces for 1 and for 0.
    Coins(Vec<Piece>),
    /// A card with the number on it.
    Cards,
}

pub fn look(word: &str) -> Result<Look> {
    let names = || LOOKS.iter().map(|&(name, _)| name);
    LOOKS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, look)| look).ok_or_else(|| {
        let message = phrase!(WordUnknown, word, known = names().collect::<Vec<_>>().join(", "));
        Error::invalid(suggesting(message, word, names()))
    })
}

/// A look, and perhaps after a space what is written on it.
fn written(value: Value) -> Result<Piece> {
    let words = text(value)?;
    let (word, face) = words.split_once(' ').unwrap_or((&words, ""));
    let (look, length) = (look(word)?, face.chars().count());
    if length > LONGEST_FACE || (length == 0 && matches!(look, Look::Text | Look::Card)) {
        return Err(Error::invalid(phrase!(PieceFace, limit = LONGEST_FACE)));
    }
    Ok(if length == 0 { plain(look) } else { lettered(look, phrase!(Verbatim, text = face)) })
}

fn lettered(look: Look, text: Phrase) -> Piece {
    Piece { look, name: text.clone(), text: Some(text) }
}

fn plain(look: Look) -> Piece {
    let (name, text) = match look {
        Look::Black => (phrase!(PieceBlack), None),
        Look::White => (phrase!(PieceWhite), None),
        Look::Red => (phrase!(PieceRed), None),
        Look::Blue => (phrase!(PieceBlue), None),
        Look::Green => (phrase!(PieceGreen), None),
        Look::X => (phrase!(Verbatim, text = 'X'), None),
        Look::O => (phrase!(Verbatim, text = 'O'), None),
        Look::Heads => (phrase!(PieceHeads), Some(phrase!(FaceHeads))),
        Look::Tails => (phrase!(PieceTails), Some(phrase!(FaceTails))),
        Look::Block => (phrase!(PieceBlock), None),
        _ => (phrase!(PieceStone), None),
    };
    Piece { look, text, name }
}

impl Pieces {
    pub(super) fn of(inquiry: Inquiry, staging: &Staging) -> Result<Self> {
        let has_tokens = inquiry.game.has(Role::Tokens);
        let given = inquiry.list(Role::Pieces, written)?;
        let sides = inquiry.game.traits().players.as_ref().filter(|_| !has_tokens);
        let are_stones = matches!(given.as_deref(), Some([Piece { look: Look::Stone, text: None, .. }]));
        let is_counted = has_tokens || are_stones || (given.is_none() && sides.is_none());
        let mut pieces = match (given, staging.board, sides) {
            (Some(pieces), ..) => pieces,
            (_, Board::Cards, _) => Vec::new(),
            (_, Board::Coins, _) => vec![plain(Look::Heads), plain(Look::Tails)],
            // Sides called X and O, or red and blue, are their own pieces.
            (.., Some([left, right])) => match (look(left), look(right)) {
                (Ok(left), Ok(right)) => vec![plain(left), plain(right)],
                _ => vec![plain(Look::Black), plain(Look::White)],
            },
            _ if has_tokens => vec![Piece { name: phrase!(PieceToken), ..plain(Look::Stone) }],
            (_, Board::Lines, _) => vec![Piece { name: phrase!(PieceLine), ..plain(Look::Stone) }],
            _ => vec![plain(Look::Stone)],
        };
        let miscount = match pieces.len() {
            found if staging.board == Board::Coins && found != 2 => Some(phrase!(SceneLabelCount, found, wanted = 2)),
            found => (has_tokens && staging.board != Board::Coins && found != 1).then(|| phrase!(TokensAlike)),
        };
        if let Some(cause) = miscount {
            return Err(inquiry.fault(inquiry.span_of(&[Role::Pieces]), cause));
        }
        let names = inquiry.labels(Role::PieceNames, pieces.len())?.into_iter().flatten();
        pieces.iter_mut().zip(names).for_each(|(piece, name)| piece.name = phrase!(Verbatim, text = name.printed()));
        Ok(match staging.board {
            Board::Coins => Self::Coins(pieces),
            Board::Cards if pieces.is_empty() => Self::Cards,
            _ if is_counted => Self::Counted(pieces.remove(0)),
            _ => Self::Kinds(pieces),
        })
    }

    pub fn lacks(&self, number: u64) -> bool {
        match self {
            Self::Kinds(pieces) => number > pieces.len() as u64,
            Self::Coins(_) => number > 1,
            Self::Counted(_) | Self::Cards => false,
        }
    }

    /// `None` for an empty place. A number that has no piece stands for itself.
    pub fn piece(&self, number: u64) -> Option<Piece> {
        let numeral = || phrase!(Verbatim, text = number);
        Some(match self {
            _ if self.lacks(number) => lettered(Look::Text, numeral()),
            Self::Cards => lettered(Look::Card, numeral()),
            Self::Coins(faces) => faces[1 - number as usize].clone(),
            _ if number == 0 => return None,
            Self::Kinds(pieces) => pieces[number as usize - 1].clone(),
            Self::Counted(piece) if number == 1 => piece.clone(),
            Self::Counted(piece) => {
                let name = phrase!(PieceSeveral, piece = piece.name.clone(), count = number);
                Piece { name, ..lettered(piece.look, numeral()) }
            }
        })
    }

    pub fn content(&self, number: u64) -> Content {
        self.piece(number).map_or(Content::Empty, Content::Piece)
    }
}
