//! What pages show of positions: one as a picture, or many in a gallery.

use super::Numbering;
use super::explain::if_affordable;
use super::naming;
use crate::engine::presentation::{Frame, Layout, Place, Scene, Spot};
use crate::engine::{Action, Budget, Game, Pick, Player, Result};
use crate::words::{Phrase, phrase};

pub struct Picture {
    /// `None` if it is too large to draw.
    pub scene: Option<Scene>,
    /// Its numbers, or if they are only an encoding, what is on the board.
    pub caption: Phrase,
    pub is_numeric: bool,
    /// Whose move it is, where the sides differ and the game goes on.
    pub turn: Option<Phrase>,
}

impl Picture {
    pub fn of(game: &Game, position: &[u64], budget: &Budget) -> Result<Self> {
        let scene = if_affordable(game.scene(position, budget))?.flatten();
        let has_numbers = game.presentation().is_numeric();
        // Where nothing can be drawn, numbers are better than nothing.
        let is_numeric = game.presentation().shows_numbers() || (has_numbers && scene.is_none());
        let caption = match &scene {
            _ if is_numeric => naming::numbers(game, position),
            Some(scene) if has_numbers => Phrase::voiced(scene.description(), naming::numbers(game, position)),
            Some(scene) => scene.description(),
            None => phrase!(FigureTooLarge),
        };
        let turn = match game.side_of(Player::First) {
            Some(side) if !matches!(if_affordable(game.any_move(position, budget))?, Some(None)) => {
                Some(phrase!(FigureTurn, side))
            }
            _ => None,
        };
        Ok(Self { scene, caption, is_numeric, turn })
    }
}

/// Scenes, with what they share kept once.
#[derive(Default)]
pub struct Gallery {
    pub frames: Numbering<Frame>,
    /// Each with its slot: a number for its panel and spot, by which picks know it in every scene.
    pub places: Numbering<(usize, Place)>,
    slots: Numbering<(usize, Spot)>,
    /// For each panel its frame and then its places, as indexes; `None` for a position too large to draw.
    pub scenes: Vec<Option<Vec<Vec<u32>>>>,
}

impl Gallery {
    pub fn add(&mut self, scene: Option<Scene>, budget: &Budget) -> Result<()> {
        let Some(Scene { panels }) = scene else {
            self.scenes.push(None);
            return Ok(());
        };
        let mut scene = Vec::new();
        for (number, panel) in panels.into_iter().enumerate() {
            let known = self.size_of_parts();
            // Most places are as they were in the last scene, which is quicker to see than to look them up.
            let last =
                self.scenes.last().and_then(|last| last.as_ref()?.get(number)).map_or(&[][..], |last| &last[1..]);
            let mut indexes = Vec::with_capacity(1 + panel.places.len());
            indexes.push(self.frames.insert_full(panel.frame).0 as u32);
            for (at, place) in panel.places.into_iter().enumerate() {
                indexes.push(match last.get(at) {
                    Some(&index) if self.places[index as usize].1 == place => index,
                    _ => self.places.insert_full((self.slots.insert_full((number, place.spot)).0, place)).0 as u32,
                });
            }
            budget.charge(indexes.len() as u64)?;
            budget.hold(size_of_val(indexes.as_slice()) + 10 * (self.size_of_parts() - known))?;
            scene.push(indexes);
        }
        self.scenes.push(Some(scene));
        Ok(())
    }

    /// An action's picks in the scene that was added last: for each a slot, a first stone and a count.
    pub fn picks(&mut self, action: &Action) -> Vec<[u64; 3]> {
        let Some(Some(scene)) = self.scenes.last() else { return Vec::new() };
        let layout = &self.frames[scene[action.panel][0] as usize].layout;
        let has_heaps = matches!(layout, Layout::Heaps | Layout::Stairs | Layout::Stacks);
        let mut slot_of = |slot, stone| self.slots.insert_full((action.panel, Spot { slot, stone })).0 as u64;
        let pick = |&Pick { slot, start, count }: &Pick| match has_heaps {
            true => [slot_of(slot, 0), start, count],
            false => [slot_of(slot, start), 0, 1],
        };
        action.picks.iter().map(pick).collect()
    }

    fn size_of_parts(&self) -> usize {
        400 * self.frames.len() + 100 * self.places.len()
    }

    /// About how many bytes it takes to write out.
    pub fn size(&self) -> u64 {
        (self.size_of_parts() + 3 * self.scenes.iter().flatten().flatten().map(Vec::len).sum::<usize>()) as u64
    }
}
