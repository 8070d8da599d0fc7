//! Scenes as the page's scripts are given them. `templates/scripts/types.d.ts` has their view of it.

use crate::engine::presentation::{Content, Frame, Layout, Line, Mark, Place, Tile};
use crate::verify::picture::Gallery;
use crate::words::{Lang, Phrase};
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Serialize)]
struct GalleryData<'a> {
    frames: Vec<Value>,
    places: Vec<Value>,
    scenes: &'a [Option<Vec<Vec<u32>>>],
}

pub fn gallery_data(gallery: &Gallery, lang: Lang) -> impl Serialize {
    GalleryData {
        frames: gallery.frames.iter().map(|frame| frame_data(frame, lang)).collect(),
        places: gallery.places.iter().map(|(slot, place)| place_data(*slot, place, lang)).collect(),
        scenes: &gallery.scenes,
    }
}

/// Without the fields that are null or false.
fn pruned(mut object: Value) -> Value {
    if let Value::Object(fields) = &mut object {
        fields.retain(|_, value| !matches!(value, Value::Null | Value::Bool(false)));
    }
    object
}

fn said(phrase: &Option<Phrase>, lang: Lang) -> Option<String> {
    phrase.as_ref().map(|phrase| lang.say(phrase))
}

fn frame_data(frame: &Frame, lang: Lang) -> Value {
    let (layout, plane) = match &frame.layout {
        Layout::Heaps => ("heaps", None),
        Layout::Stairs => ("stairs", None),
        Layout::Stacks => ("stacks", None),
        Layout::Row => ("row", None),
        Layout::Ring => ("ring", None),
        Layout::Blackboard => ("blackboard", None),
        Layout::Plane { size, marks } => {
            ("plane", Some((size, marks.iter().map(|mark| mark_data(mark, lang)).collect::<Vec<_>>())))
        }
    };
    let (size, marks) = plane.unzip();
    pruned(json!({
        "layout": layout,
        "title": said(&frame.title, lang),
        "note": said(&frame.note, lang),
        "gloss": said(&frame.gloss, lang),
        "sorted": frame.is_sorted,
        "size": size,
        "marks": marks,
    }))
}

fn mark_data(mark: &Mark, lang: Lang) -> Value {
    match mark {
        Mark::Text { at, text } => json!({ "kind": "text", "at": at, "text": lang.say(text) }),
        Mark::Dot { at } => json!({ "kind": "dot", "at": at }),
        Mark::Line { kind, ends, via } => {
            let look = if let Line::Border(look) = kind { Some(look.name()) } else { None };
            pruned(json!({ "kind": kind.name(), "ends": ends, "via": via, "look": look }))
        }
    }
}

fn place_data(slot: usize, place: &Place, lang: Lang) -> Value {
    let (tile, ends) = match place.tile {
        None => (None, None),
        Some(Tile::Square) => (Some("square"), None),
        Some(Tile::Hexagon) => (Some("hexagon"), None),
        Some(Tile::Point) => (Some("point"), None),
        Some(Tile::Edge(ends)) => (Some("edge"), Some(ends)),
        Some(Tile::Box) => (Some("box"), None),
        Some(Tile::Goal) => (Some("goal"), None),
        Some(Tile::Tray) => (Some("tray"), None),
    };
    let piece = place.piece().map(|piece| {
        pruned(json!({ "look": piece.look.name(), "text": said(&piece.text, lang), "name": lang.say(&piece.name) }))
    });
    pruned(json!({
        "slot": slot,
        "name": lang.say(&place.name),
        "label": said(&place.label, lang),
        "tile": tile,
        "at": (place.at != [0, 0]).then_some(place.at),
        "ends": ends,
        "stones": matches!(place.content, Content::Stones(_)).then(|| place.stones().to_string()),
        "piece": piece,
    }))
}
