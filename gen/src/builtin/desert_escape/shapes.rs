//! The named kinds of generated case.

use super::supply::{MOST, Supply};
use crate::builtin::case::AnyCase;
use crate::builtin::puzzle::Shape;
use crate::random::Random;
use std::sync::Arc;

pub const SHAPES: &[Shape] = &[
    Shape {
        name: "tiny",
        about: "X and Y up to 6",
        generate: |random| case(up_to(6, random), up_to(6, random)),
    },
    Shape {
        name: "small",
        about: "X up to 12 and Y up to 100",
        generate: |random| case(up_to(12, random), up_to(100, random)),
    },
    Shape {
        name: "near-three",
        about: "X up to 5, where the formula changes, and Y of any size",
        generate: |random| case(up_to(5, random), any_size(random)),
    },
    Shape {
        name: "thin",
        about: "Y up to 4, and X of any size",
        generate: |random| case(any_size(random), up_to(4, random)),
    },
    Shape { name: "rounding", about: "Y + 2 beside a multiple of 3^(X - 3)", generate: rounding },
    Shape {
        name: "deep",
        about: "X from 15 to 130, where powers of 3 outgrow each integer type, and a large Y",
        generate: |random| {
            let most = random.pick(&[30, 30, 115]);
            case(15 + up_to(most, random), up_to(MOST, random))
        },
    },
    Shape {
        name: "word-edges",
        about: "X, Y or the answer beside 2^31, 2^32, 2^53, 2^63 or 2^64",
        generate: word_edges,
    },
    Shape {
        name: "any-size",
        about: "each of X and Y with any number of digits",
        generate: |random| case(any_size(random), any_size(random)),
    },
    Shape { name: "huge", about: "X, Y or both at 10^18 or just under", generate: huge },
];

fn case(buckets: i128, capacity: i128) -> AnyCase {
    Arc::new(Supply::clamped(buckets, capacity))
}

fn up_to(most: i128, random: &mut Random) -> i128 {
    random.wide(1..=most as u64).into()
}

fn any_size(random: &mut Random) -> i128 {
    up_to(10i128.pow(random.within(1..=18) as u32), random)
}

fn beside(value: i128, random: &mut Random) -> i128 {
    value + random.pick(&[-2, -1, 0, 0, 1, 2])
}

fn rounding(random: &mut Random) -> AnyCase {
    let exponent = random.within(1..=37) as u32;
    let power = 3i128.pow(exponent);
    let most_multiples = (MOST / power).min(random.pick(&[1, 4, MOST]));
    let multiple = power * up_to(most_multiples, random);
    case(i128::from(exponent) + 3, beside(multiple - 2, random))
}

fn word_edges(random: &mut Random) -> AnyCase {
    let edge = 1i128 << random.pick(&[31, 32, 53, 63, 64]);
    let (one, other) = if edge < MOST && random.percent(50) {
        (beside(edge, random), any_size(random))
    } else {
        // The answer is about XY / 2, and formulas pass through XY and 2XY on the way.
        let one = any_size(random);
        (one, beside(edge * random.pick(&[1, 2, 4]) / (2 * one + 7), random))
    };
    if random.percent(50) { case(one, other) } else { case(other, one) }
}

fn huge(random: &mut Random) -> AnyCase {
    let mut top = || MOST - random.pick(&[0, 0, 0, 1, 2, 3]);
    let (buckets, capacity) = (top(), top());
    match random.below(5) {
        0 => case(buckets, up_to(4, random)),
        1 => case(up_to(5, random), capacity),
        2 => case(up_to(45, random), capacity),
        _ => case(buckets, capacity),
    }
}
