//! Which game a statement is about, and which others its section has spoken of.

use crate::diagnostic::Excerpt;
use crate::engine::Game;
use crate::engine::presentation::Telling;
use crate::formula;
use crate::lesson::Lesson;
use crate::lesson::blocks::{Block, Body};
use crate::lesson::passage::Passage;
use crate::reading::statement::{Backing, Doubt, Rules, Statement};
use crate::verify::Context;
use crate::words::phrase;
use std::collections::BTreeMap;

/// A refuted statement is tried in no more other games than this.
const MOST_OTHERS: usize = 16;

pub struct Games<'a> {
    lesson: &'a Lesson,
    context: &'a Context<'a>,
    /// Each by its passage.
    spoken: &'a [(usize, Rules)],
    /// Each by where the `:=` span begins that asked about it.
    asked: &'a [(usize, Game)],
    blocks: BTreeMap<usize, &'a Block>,
    /// By their formulas.
    made: BTreeMap<String, Option<Game>>,
}

pub struct Meant {
    /// At least one. `None` is no game, in which arithmetic can still be judged.
    pub likely: Vec<Option<Game>>,
    possible: Vec<Game>,
    pub doubt: Option<Doubt>,
}

/// `subtraction` for `misere(subtraction([1, 2]))`.
fn family(game: &Game) -> &str {
    let identity = game.identity();
    identity.strip_prefix("misere(").unwrap_or(identity).split(['(', ')']).next().unwrap_or_default()
}

impl<'a> Games<'a> {
    pub fn new(
        lesson: &'a Lesson,
        context: &'a Context,
        spoken: &'a [(usize, Rules)],
        asked: &'a [(usize, Game)],
    ) -> Self {
        let blocks = lesson.blocks.iter().map(|block| (block.span.start, block)).collect();
        Self { lesson, context, spoken, asked, blocks, made: BTreeMap::new() }
    }

    pub fn block_of(&self, passage: &Passage) -> Option<&'a Block> {
        self.blocks.get(&passage.context.within?.0).copied()
    }

    /// A formula that is at fault is reported where it is written.
    fn make(&mut self, formula: &str) -> Option<Game> {
        let library = self.context.library;
        self.made
            .entry(formula.to_owned())
            .or_insert_with(|| formula::game(&Excerpt::new(formula, 0), library).ok())
            .clone()
    }

    fn declared(&mut self, offset: usize) -> Option<Game> {
        match self.lesson.game_at(offset) {
            Some(formula) => self.make(formula.text()),
            None => self.context.game.clone(),
        }
    }

    pub fn meant(&mut self, statement: &Statement) -> Meant {
        let declared = self.declared(statement.span.start);
        let mut meant = match &statement.rules {
            Some(rules) => self.under(rules, declared.as_ref()),
            None => Meant { likely: vec![declared.clone()], possible: Vec::new(), doubt: None },
        };
        meant.possible.extend(declared.filter(|_| statement.may_be_lessons));
        // Words that a formula backs are about whatever game the formula asks about.
        if let Backing::Part(start) | Backing::Whole(start) = statement.backing {
            meant.likely.extend(self.asked.iter().filter(|(at, _)| *at == start).map(|(_, game)| Some(game.clone())));
        }
        // A puzzle with no position may be a game in disguise.
        let block = self.block_of(&self.lesson.passages[statement.passage]);
        if block.is_some_and(|block| {
            matches!(&block.body, Body::Puzzle(puzzle) if puzzle.position.is_none()) && block.game.is_none()
        }) {
            meant.doubt = Some(Doubt::Rules);
        }
        if let Some((name, goes_first)) = &statement.seat {
            meant.likely.iter_mut().flatten().for_each(|game| *game = opened_by(game, name, *goes_first));
        }
        meant.likely.dedup();
        meant
    }

    fn under(&mut self, rules: &Rules, declared: Option<&Game>) -> Meant {
        let mut meant =
            Meant { likely: Vec::new(), possible: Vec::new(), doubt: rules.is_obscure.then_some(Doubt::Rules) };
        let named = rules.name.as_deref().map(|name| (name, self.make(name)));
        let base = match (named, declared) {
            (None, _) => declared.cloned(),
            (Some((name, named)), Some(declared))
                if family(declared) == name || (name, family(declared)) == ("ring", "circular") =>
            {
                meant.possible.extend(named.filter(|_| rules.is_misere.is_none()));
                Some(declared.clone())
            }
            // Schools call any game of taking or counting 님 게임.
            (Some(("nim", nim)), Some(declared)) if matches!(family(declared), "subtraction" | "counting") => {
                meant.likely.extend(nim.map(|nim| self.amended(Some(nim), rules)));
                Some(declared.clone())
            }
            (Some((_, None)), Some(declared)) if declared.rules().origin().is_some() => {
                meant.doubt = Some(Doubt::Rules);
                Some(declared.clone())
            }
            (Some((_, named)), _) => {
                meant.possible.extend(
                    declared
                        .filter(|declared| named.as_ref().is_some_and(|named| family(named) == family(declared)))
                        .cloned(),
                );
                meant.possible.extend(
                    named
                        .as_ref()
                        .filter(|_| rules.is_misere.is_none() && declared.is_some_and(Game::is_misere))
                        .and_then(|named| named.misere().ok()),
                );
                named
            }
        };
        meant.likely.insert(0, self.amended(base, rules));
        meant
    }

    /// The game with the amounts, the goal and the convention that words spell out.
    fn amended(&mut self, base: Option<Game>, rules: &Rules) -> Option<Game> {
        let counted = base.as_ref().and_then(|base| {
            if let Telling::Called { end, most } = base.presentation().telling() { Some((end, most)) } else { None }
        });
        let is_verdict = rules.is_offhand && counted.is_none_or(|(end, _)| rules.goal < Some(end));
        let (goal, is_misere) = if is_verdict { (None, None) } else { (rules.goal, rules.is_misere) };
        let takes = base.as_ref().map_or(rules.name.as_deref().is_none_or(|name| name == "subtraction"), |base| {
            matches!(family(base), "nim" | "subtraction")
        });
        let most = rules
            .amounts
            .as_ref()
            .map(|amounts| amounts.iter().copied().eq(1..=amounts.len() as u64).then_some(amounts.len() as u64));
        let game = match (goal.or(counted.map(|(end, _)| end)), &rules.amounts) {
            (Some(end), _) => {
                self.make(&format!("counting({end}, {})", most.unwrap_or(counted.map(|(_, most)| most))?))?
            }
            (None, Some(amounts)) if takes => self.make(&format!("subtraction({amounts:?})"))?,
            _ => base.clone()?,
        };
        game.under_convention(is_misere.unwrap_or(base.is_some_and(|base| base.is_misere()))).ok()
    }

    /// Those that the statement's own section and the sections that hold it speak of, or that its block does.
    pub fn others(&mut self, statement: &Statement, meant: &Meant) -> Vec<Game> {
        let (lesson, offset) = (self.lesson, statement.span.start);
        let (sections, since) =
            (lesson.sections_around(offset), lesson.game_at(offset).map_or(0, |formula| formula.offset(0)));
        let own_block = lesson.passages[statement.passage].context.within.map(|(block, _)| block);
        let is_near = |at: usize| at >= since && sections.iter().any(|section| section.contains(&at));
        let declared = self.declared(offset);
        let mut others = meant.possible.clone();
        // Where the words say which game they mean, the rest of the section does not matter.
        let is_settled = statement.rules.as_ref().is_some_and(|rules| {
            !rules.is_offhand
                && !statement.may_be_lessons
                && (rules.is_misere.is_some() || rules.name.is_some() || rules.amounts.is_some())
        });
        let mut all = Rules::default();
        for (index, rules) in self.spoken.iter().filter(|_| !is_settled) {
            let passage = &lesson.passages[*index];
            let block = passage.context.within.map(|(block, _)| block);
            if is_near(passage.text.offset(0)) && (block.is_none() || block == own_block) && others.len() < MOST_OTHERS
            {
                all = all.amended(rules.clone());
                for rules in [rules, &all] {
                    others.extend(self.under(rules, declared.as_ref()).likely.into_iter().flatten());
                }
                others.dedup();
            }
        }
        if !is_settled {
            let of_blocks = lesson
                .blocks
                .iter()
                .filter(|block| is_near(block.span.start) && !matches!(block.body, Body::Rules) && own_block.is_none());
            let formulas: Vec<_> = of_blocks.filter_map(|block| block.game.as_ref()).take(MOST_OTHERS).collect();
            others.extend(formulas.into_iter().filter_map(|formula| self.make(formula.text())));
            others.extend(
                self.asked
                    .iter()
                    .filter(|(at, _)| is_near(*at))
                    .map(|(_, game)| game.clone())
                    .filter(|game| Some(game) != declared.as_ref())
                    .take(MOST_OTHERS),
            );
        }
        others.retain(|other| !meant.likely.iter().flatten().any(|likely| likely == other));
        others
    }
}

/// The game with a named side to move first, or second.
fn opened_by(game: &Game, side: &str, goes_first: bool) -> Game {
    match is_to_move(game, side) {
        Some(moves) if moves != goes_first => game.turned(),
        _ => game.clone(),
    }
}

/// `None` if the game has no such side.
pub fn is_to_move(game: &Game, side: &str) -> Option<bool> {
    let name = Some(phrase!(Verbatim, text = side));
    [crate::engine::Player::First, crate::engine::Player::Second]
        .into_iter()
        .position(|player| game.side_of(player) == name)
        .map(|index| index == 0)
}
