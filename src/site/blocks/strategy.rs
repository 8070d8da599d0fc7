//! A strategy: what was tried, a board on which the computer follows it, and the line that beats a mistake.

use super::Draft;
use crate::engine::Player;
use crate::lesson::blocks::strategy::Style;
use crate::site::Result;
use crate::site::board_data::key;
use crate::site::prose::Writer;
use crate::verify::blocks::strategy::Strategy;
use crate::verify::naming;
use crate::verify::strategy::board::Board;
use crate::words::phrase;
use serde_json::json;

impl<'a> Writer<'a> {
    pub(super) fn strategy(&mut self, strategy: &Strategy, draft: &mut Draft<'a>) -> Result<()> {
        let game = draft.game().expect("a strategy was judged in a game");
        let (player, count) = (naming::player(game, strategy.player), strategy.starts);
        let (aim, checked) = match strategy.accepts_draws {
            _ if draft.finding.refutation.is_some() => {
                (phrase!(StrategyHasAHole, player), phrase!(StrategyCheckedInVain, count))
            }
            true => (
                phrase!(StrategyAimsToDraw, player),
                phrase!(StrategyChecked, count, result = phrase!(StrategyNeverLost)),
            ),
            false => (
                phrase!(StrategyAimsToWin, player),
                phrase!(StrategyChecked, count, result = phrase!(StrategyAlwaysWon)),
            ),
        };
        let view = json!({
            "aim": self.say(&aim),
            "from": strategy.from,
            "keeps": strategy.style == Style::Keep,
            "formula": strategy.formula,
        });
        draft.context.insert("strategy", &view);
        draft.context.insert("checked", &self.say(&checked));
        draft.context.insert("picture", &self.picture(&strategy.picture, None, None));
        let steps = strategy.refutation.as_ref().map(|line| self.steps(line, draft)).transpose()?;
        draft.context.insert("steps", &steps.unwrap_or_default());
        if let Some(board) = strategy.board.as_ref().filter(|_| self.is_live()) {
            let data = json!({
                "game": self.game_data(draft, Some(&board.graph)),
                "plan": self.ship(&plan_data(board)),
                "computerStarts": strategy.player == Player::First,
                "acceptsDraws": strategy.accepts_draws,
                "isMistake": draft.finding.refutation.is_some(),
            });
            draft.set_data(&data);
        }
        Ok(())
    }
}

fn plan_data(Board { graph, nodes, starts, opening }: &Board) -> serde_json::Value {
    let position = |state: usize| key(&graph.nodes[state].game, &graph.nodes[state].position);
    json!({
        "starts": starts,
        "opening": opening,
        "positions": nodes.iter().map(|node| position(node.state)).collect::<Vec<_>>(),
        "children": nodes.iter().map(|node| &node.children).collect::<Vec<_>>(),
        "stuck": (0..nodes.len()).filter(|&index| nodes[index].is_stuck).collect::<Vec<_>>(),
    })
}
