//! Figures of games played with heaps of stones.

use super::{Canvas, PITCH, RADIUS, State, Subject, on_circle, text_width};
use crate::engine::presentation::{Content, Tile};

/// A larger heap is drawn as a few stones and its number.
const LARGEST_DRAWN: u64 = 50;
/// The height of a heap's row, and of a row of the binary table that may stand beside it.
const ROW: i64 = 32;
const GROUP_GAP: i64 = 8;
/// Stones on trays are smaller, to leave the tray in sight.
const TRAY_PITCH: i64 = 21;
/// Stairs and stacks have no room for a larger number; their heaps are then drawn as rows.
const LARGEST_PILE: u64 = 9999;

/// How a heap's stones are laid out.
struct Spacing {
    /// Stones in a line before it wraps.
    line: u64,
    pitch: i64,
}

impl Subject<'_> {
    fn name(&self, slot: usize) -> String {
        self.label(&self.panel.places[slot])
    }

    fn size(&self, slot: usize) -> u64 {
        self.panel.places[slot].stones()
    }

    fn sizes(&self) -> impl Iterator<Item = u64> {
        self.panel.places.iter().map(|place| place.stones())
    }

    fn earlier_size(&self, slot: usize) -> u64 {
        if let Content::Stones(size) = self.earlier(&self.panel.places[slot]) { *size } else { 0 }
    }

    /// Of a heap's stone, counted from 0.
    fn stone_state(&self, slot: usize, stone: u64) -> State {
        if stone >= self.size(slot) {
            State::Taken
        } else if stone >= self.earlier_size(slot) || self.is_new(&self.panel.places[slot]) {
            State::New
        } else {
            State::Kept
        }
    }

    /// How many stones to draw, with those just taken if there is room; `None` past `most`.
    fn drawn(&self, slot: usize, most: u64) -> Option<u64> {
        let size = self.size(slot);
        [size.max(self.earlier_size(slot)), size].into_iter().find(|&drawn| drawn <= most)
    }

    pub(super) fn has_small_piles(&self) -> bool {
        self.sizes().all(|size| size <= LARGEST_PILE)
    }

    fn spacing(&self) -> Spacing {
        let longest =
            (0..self.panel.places.len()).filter_map(|slot| self.drawn(slot, LARGEST_DRAWN)).max().unwrap_or(0);
        if self.in_binary && (9..16).contains(&longest) {
            // On one line each, the heaps stay level with their rows of the binary table.
            Spacing { line: 16, pitch: 16 }
        } else if self.in_binary {
            Spacing { line: 8, pitch: TRAY_PITCH }
        } else if self.panel.frame.is_sorted {
            // Such a heap may be a row that a move splits, so its stones shrink before it wraps.
            let line = longest.clamp(10, 20);
            Spacing { line, pitch: 10 * PITCH / line as i64 }
        } else {
            Spacing { line: 10, pitch: PITCH }
        }
    }
}

/// A labelled row of stones for each heap.
pub fn rows(subject: &Subject, canvas: &mut Canvas) {
    let names: Vec<String> = (0..subject.panel.places.len()).map(|slot| subject.name(slot)).collect();
    let margin = names.iter().map(|name| text_width(name)).max().unwrap_or(0);
    let spacing = subject.spacing();
    let mut y = ROW / 2;
    for (slot, name) in names.iter().enumerate() {
        let left = if name.is_empty() { 4 } else { margin + 10 };
        if !name.is_empty() {
            canvas.text("label", margin / 2, y, name);
        }
        let (right, last_y) = heap(subject, slot, &spacing, (left, y), canvas);
        let count = subject.size(slot).to_string();
        canvas.text("count", right + 7 + text_width(&count) / 2, y, count);
        canvas.reach(0, last_y + ROW / 2);
        let is_pool = subject.panel.places[slot].tile == Some(Tile::Tray);
        y = last_y + ROW + if last_y > y || is_pool { GROUP_GAP } else { 0 };
    }
}

/// Draws a heap from the left end of its first line. Returns how far right it reaches, and its last line.
fn heap(subject: &Subject, slot: usize, spacing: &Spacing, (left, top): (i64, i64), canvas: &mut Canvas) -> (i64, i64) {
    let (size, &Spacing { line, pitch }) = (subject.size(slot), spacing);
    let radius = pitch * RADIUS / PITCH;
    let Some(drawn) = subject.drawn(slot, LARGEST_DRAWN) else {
        (0..3).for_each(|stone| {
            canvas.stone(left + stone * pitch + pitch / 2, top, radius, subject.stone_state(slot, 0))
        });
        canvas.text("label", left + 3 * pitch + 9, top, "…");
        return (left + 3 * pitch + 16, top);
    };
    let (mut x, mut y, mut right) = (left, top, left);
    for stone in 0..drawn {
        let group = subject.in_binary.then(|| binary_group(size, stone)).flatten();
        let is_fifth = !subject.in_binary && !subject.panel.frame.is_sorted && stone % 5 == 0;
        if stone > 0 && stone % line == 0 {
            (x, y) = (left, y + pitch + if subject.in_binary { 7 } else { 0 });
        } else if stone > 0 && (is_fifth || group.is_some() || (subject.in_binary && stone == size)) {
            x += GROUP_GAP;
        }
        if let Some(count) = group {
            let (columns, lines) = (count.min(line) as i64, count.div_ceil(line) as i64);
            let tray = [x - 3, y - pitch / 2 - 3, columns * pitch + 5, lines * (pitch + 7) - 2];
            canvas.rounded("tray", tray, pitch / 2 + 3);
        }
        canvas.stone(x + pitch / 2, y, radius, subject.stone_state(slot, stone));
        x += pitch;
        right = right.max(x);
    }
    (right, y)
}

/// With a heap split into powers of two, largest first, the size of the group that this stone opens.
fn binary_group(size: u64, stone: u64) -> Option<u64> {
    let group = 1 << size.checked_sub(stone)?.checked_ilog2()?;
    stone.is_multiple_of(2 * group).then_some(group)
}

/// Stairs that rise to the right, each with its stones piled on it.
pub fn stairs(subject: &Subject, canvas: &mut Canvas) {
    const TREAD: i64 = 46;
    const RISE: i64 = 14;
    const STONE: i64 = 20;
    const PILED: u64 = 12;
    let rise = |slot: usize| RISE * slot as i64;
    // A pile too high to draw is one layer of stones, and dots for the rest.
    let pile = |slot: usize| subject.drawn(slot, PILED).map_or(2, |drawn| drawn.div_ceil(2) as i64) * STONE;
    let slots = 0..subject.panel.places.len();
    let floor = slots.clone().map(|slot| rise(slot) + pile(slot)).max().unwrap_or(0) + 24;
    for slot in slots {
        let (left, top) = (1 + TREAD * slot as i64, floor - rise(slot));
        let middle = left + TREAD / 2;
        canvas.rounded("stair", [left, top, TREAD, rise(slot) + 24], 0);
        canvas.text("label", middle, floor + 12, subject.name(slot));
        let drawn = subject.drawn(slot, PILED);
        let stones = drawn.unwrap_or(2) as i64;
        for stone in 0..stones {
            let is_alone = stone + 1 == stones && stone % 2 == 0;
            let x = if is_alone { middle } else { middle - STONE / 2 + stone % 2 * STONE };
            canvas.stone(
                x,
                top - STONE / 2 - stone / 2 * STONE,
                STONE / 2 - 1,
                subject.stone_state(slot, stone as u64),
            );
        }
        if drawn.is_none() {
            canvas.text("label", middle, top - STONE - 12, "…");
        }
        canvas.text("count", middle, top - pile(slot) - 12, subject.size(slot));
    }
}

/// Stacks round a circle, each a pile of discs that bears its height.
pub fn stacks(subject: &Subject, canvas: &mut Canvas) {
    const LAYER: i64 = 4;
    let count = subject.panel.places.len();
    let disc = subject.sizes().map(|height| text_width(&height.to_string()) / 2 + 6).fold(19, i64::max);
    let radius = (count as i64 * (2 * disc + 18) / 6).max(2 * disc + 8);
    let centre = radius + disc + 36;
    canvas.circle("track", centre, centre, radius);
    for (slot, height) in subject.sizes().enumerate() {
        let (x, y) = on_circle(centre, radius, slot, count);
        let changed = if subject.earlier_size(slot) == height { State::Kept } else { State::New }.class();
        let layers = height.clamp(1, 3) as i64;
        let face = y - (layers - 1) * LAYER / 2;
        for layer in (0..layers).rev() {
            let class = if height == 0 { "empty" } else { "stack" };
            canvas.circle(&format!("{class}{changed}"), x, face + layer * LAYER, disc);
        }
        canvas.text(if height == 0 { "count" } else { "height" }, x, face, height);
        let (x, y) = on_circle(centre, radius + disc + 19, slot, count);
        canvas.text("label", x, y, subject.name(slot));
    }
    canvas.reach(2 * centre, 0);
}
