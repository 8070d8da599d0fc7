//! Tells a block from a code sample, and refuses what is neither for sure.

use super::lines::{lines, marker_of};
use super::{blocks, slips};
use crate::diagnostic::{Excerpt, Problem, Result, Span, nearest};
use crate::words::phrase;

/// Code in these stays code, whatever its lines look like.
const LANGUAGES: &str = "bash c c++ console cpp cs csharp css csv dart diff go haskell hs html ini java javascript js \
    json julia kotlin kt latex lua markdown md perl php plain plaintext powershell py python r rb rs ruby rust \
    scala sh shell sql swift tex text toml ts txt typescript xml yaml yml zsh";

/// A code block as the parser gave it.
pub struct Fence {
    /// `None` for a block made by indenting.
    pub info: Option<String>,
    /// The opening line.
    pub span: Span,
    /// The run of backticks or tildes that opens it.
    pub marker: String,
    pub is_closed: bool,
    pub content: Excerpt,
}

pub enum Meaning {
    Block(&'static blocks::Kind),
    Code { language: String },
}

impl Fence {
    /// `written` is the whole block as it stands in `text`.
    pub fn open(info: Option<String>, text: &Excerpt, written: Span) -> Self {
        let source = &text.text()[written.clone()];
        let first = source.lines().next().unwrap_or_default();
        let marker = marker_of(first).map_or("", |(marker, _)| marker).to_owned();
        let last = source.trim_end().rsplit_once('\n').map(|(_, last)| last.trim_start_matches([' ', '\t', '>']));
        let is_closed =
            last.and_then(marker_of).is_some_and(|(close, rest)| close.starts_with(&marker) && rest.is_empty());
        let span = text.span(written.start..written.start + first.trim_end().len());
        Self { info, content: Excerpt::new("", span.end), span, marker, is_closed }
    }

    pub fn meaning(&self) -> Result<Meaning> {
        let Some(info) = &self.info else {
            let text = self.content.text();
            let stated = text.find(":=").filter(|_| text.contains('`')).map(|at| at..at + 2);
            return match slips::lost_block(text).or(stated) {
                Some(span) => Err(Problem::invalid(&self.content.span(span), phrase!(FenceIndented))),
                None => Ok(Meaning::Code { language: String::new() }),
            };
        };
        // A fence indented too far to close the block ends up as its last line.
        let last = self.content.text().lines().next_back().and_then(marker_of);
        let is_closed =
            self.is_closed && !last.is_some_and(|(close, rest)| close.starts_with(&self.marker) && rest.is_empty());
        if !is_closed || self.swallows_a_block() {
            return Err(Problem::invalid(&self.span, phrase!(FenceUnclosed, marker = self.marker.as_str())));
        }
        let info = info.trim().to_lowercase();
        if let Some(kind) = blocks::kind(&info) {
            let is_key =
                |line: &str| line.split_once(['=', ':']).is_some_and(|(key, _)| kind.all_keys().contains(&key.trim()));
            let is_block = blocks::is_tag(&info) || self.content.text().lines().any(is_key);
            return Ok(if is_block { Meaning::Block(kind) } else { Meaning::Code { language: info } });
        }
        let mut words =
            info.split(|letter: char| !letter.is_alphanumeric() && letter != '+').filter(|word| !word.is_empty());
        let language = words.next().unwrap_or_default();
        if let Some(name) = [language].into_iter().chain(words).find(|word| blocks::is_tag(word)) {
            return Err(Problem::invalid(&self.span, phrase!(FenceMisspelt, tag = info.as_str(), name)));
        }
        if !LANGUAGES.split_whitespace().any(|known| known == language) {
            self.refuse_if_block(language)?;
        }
        Ok(Meaning::Code { language: language.to_owned() })
    }

    /// Only a longer fence, or one of the other kind, quotes a block.
    fn swallows_a_block(&self) -> bool {
        let opens = |(marker, tag): (&str, &str)| marker.starts_with(&self.marker) && blocks::is_tag(tag);
        self.content.text().lines().filter_map(marker_of).any(opens)
    }

    fn refuse_if_block(&self, tag: &str) -> Result<()> {
        let head = lines(self.content.text()).map(|(_, line)| line);
        let keys: Vec<_> = head.take_while(|line| marker_of(line).is_none()).filter_map(blocks::key_of).collect();
        let message = match nearest(tag, blocks::names()) {
            Some(name) if keys.iter().any(|key| blocks::is_telling(key)) => phrase!(FenceMisspelt, tag, name),
            _ if !blocks::are_a_claim(keys.into_iter()) => return Ok(()),
            _ => phrase!(FenceUntagged, names = blocks::names().collect::<Vec<_>>().join(", ")),
        };
        Err(Problem::invalid(&self.span, message))
    }
}
