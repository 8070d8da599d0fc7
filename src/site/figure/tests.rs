use super::*;
use crate::engine::Shape;

fn drawn(shape: Shape, position: &[u64], before: Option<&[u64]>, in_binary: bool) -> String {
    let (scene, before) =
        (&shape.scene(position, false).unwrap(), before.and_then(|before| shape.scene(before, false)));
    Figure { scene, before: before.as_ref(), label: "", in_binary, lang: Lang::Korean }.draw().unwrap()
}

/// The text of every element of a class, in order.
fn texts<'s>(svg: &'s str, class: &str) -> Vec<&'s str> {
    let opening = format!("text class=\"{class}\"");
    svg.split('<').filter(|tag| tag.starts_with(&opening)).map(|tag| tag.split_once('>').unwrap().1).collect()
}

fn attribute(tag: &str, name: &str) -> Option<i64> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()?.parse().ok()
}

#[test]
fn slots_have_the_names_that_move_words_use() {
    for (shape, position, names) in [
        (Shape::Heaps, &[2, 0, 1][..], &["1번", "2번", "3번"][..]),
        (Shape::Stacks, &[2, 0, 1], &["1번", "2번", "3번"]),
        (Shape::Stairs, &[2, 0, 1], &["바닥", "1번", "2번"]),
        (Shape::Building, &[2, 0, 1], &["놓을 돌", "1번", "2번"]),
        (Shape::Cells, &[1, 0, 1], &["1", "2", "3"]),
        (Shape::Grid { columns: 3 }, &[1; 6], &["1행", "2행", "1열", "2열", "3열"]),
        (Shape::Chocolate, &[3, 1, 0], &["1행", "2행", "1열", "2열", "3열"]),
    ] {
        assert_eq!(texts(&drawn(shape, position, None, false), "label"), names, "{shape:?}");
    }
}

#[test]
fn a_move_leaves_its_stones_outlined() {
    let svg = drawn(Shape::Heaps, &[3, 12], Some(&[7, 12]), false);
    assert_eq!((svg.matches("<circle").count(), svg.matches("\"taken\"").count()), (19, 4));
}

#[test]
fn a_bite_leaves_its_cells_outlined() {
    let svg = drawn(Shape::Chocolate, &[2, 0, 0], Some(&[2, 2, 1]), false);
    assert_eq!((svg.matches("class=\"chocolate").count(), svg.matches("\"taken\"").count()), (2, 3));
}

#[test]
fn what_is_left_of_a_huge_heap_is_drawn_exactly() {
    let svg = drawn(Shape::Heaps, &[5], Some(&[1_000_000]), false);
    assert_eq!(svg.matches("<circle").count(), 5);
}

#[test]
fn trays_hold_the_powers_of_two_in_a_heap() {
    for size in 0..50_u64 {
        let svg = drawn(Shape::Heaps, &[size], Some(&[size + 1]), true);
        let trays = svg.split("\"tray\"").skip(1);
        let held: Vec<usize> =
            trays.map(|rest| rest.matches("<circle").count() - rest.matches("taken").count()).collect();
        let powers: Vec<usize> = (0..6).rev().map(|bit| 1 << bit).filter(|power| size as usize & power > 0).collect();
        assert_eq!(held, powers, "{size}");
    }
}

#[test]
fn nothing_is_drawn_outside_the_picture() {
    let heaps = [Shape::Heaps, Shape::Stairs, Shape::Stacks, Shape::Building, Shape::Numbers];
    let sized = heaps.into_iter().flat_map(|shape| [0, 1, 13, 50, 9999, i64::MAX as u64].map(|size| (shape, size)));
    let cells = [Shape::Cells, Shape::Ring, Shape::Grid { columns: 4 }, Shape::Chocolate].map(|shape| (shape, 1));
    for (shape, size) in sized.chain(cells) {
        for (count, in_binary) in [(1, false), (2, true), (7, false), (MOST_SLOTS, false)] {
            let svg = drawn(shape, &vec![size; count], None, in_binary);
            let (width, height) = (attribute(&svg, "width").unwrap(), attribute(&svg, "height").unwrap());
            for tag in svg.split('<').skip(2).filter(|tag| !tag.starts_with('/')) {
                let get = |name| attribute(tag, name).unwrap_or(0);
                let (x, y, radius) = (get("x") + get("cx"), get("y") + get("cy"), get("r"));
                let fits = |start: i64, length: i64, end: i64| start >= radius && start + radius + length <= end;
                assert!(fits(x, get("width"), width) && fits(y, get("height"), height), "{shape:?} {size}: {tag}");
            }
        }
    }
}
