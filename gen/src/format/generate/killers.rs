//! The themes that make programs slow, likeliest first.
//!
//! All the lists are gone through side by side. No two lengths have a common factor, so in time
//! every entry meets every entry of every other list.

use super::shapes::{Arrangement, Band, Ends, Extras, GraphShape, Order, Pattern, TreeShape};
use super::theme::{Lean, Theme};

pub fn killer(index: usize) -> Theme {
    Theme {
        counts: Some(COUNTS[index % COUNTS.len()]),
        outer_counts: Some(OUTER_COUNTS[index % OUTER_COUNTS.len()]),
        singles: Some(SINGLES[index % SINGLES.len()]),
        values: Some(VALUES[index % VALUES.len()]),
        positions: Some(POSITIONS[index % POSITIONS.len()]),
        letters: Some(LETTERS[index % LETTERS.len()]),
        choices: Some(CHOICES[index % CHOICES.len()]),
        graph: Some(GRAPHS[index % GRAPHS.len()]),
        ..Theme::default()
    }
}

const fn whole(order: Order) -> Pattern {
    Pattern::new(order, Band::Whole)
}

const fn among(band: Band) -> Pattern {
    Pattern::new(Order::Random, band)
}

const fn binary(order: Order) -> Pattern {
    Pattern::new(order, Band::Lowest(2))
}

const RANDOM: Pattern = whole(Order::Random);
const RISING: Pattern = whole(Order::Rising);
const FALLING: Pattern = whole(Order::Falling);
const LEAST: Pattern = among(Band::Lowest(1));
const MIDDLE: Pattern = among(Band::Middle(1));
const GREATEST: Pattern = among(Band::Highest(1));
const LAST: u64 = u64::MAX;

const FULL: [Lean; 2] = [Lean::Greatest; 2];
/// A text, and a word of half its length to look for.
const HALVED: [Lean; 2] = [Lean::Greatest, Lean::Half];
const DENSE: [Lean; 2] = [Lean::Root, Lean::Greatest];
const COUNTS: [[Lean; 2]; 7] = [FULL, FULL, FULL, FULL, HALVED, FULL, DENSE];

const OUTER_COUNTS: [Lean; 5] = [Lean::Spare, Lean::Spare, Lean::Spare, Lean::Greatest, Lean::Root];

const SINGLES: [Pattern; 8] =
    [MIDDLE, GREATEST, GREATEST, MIDDLE, LEAST, among(Band::Highest(100)), RANDOM, GREATEST];

/// In a list of parents, the greatest values make a path, the least a star, the middle a heap.
const VALUES: [Pattern; 23] = [
    RISING,
    GREATEST,
    FALLING,
    RANDOM,
    LEAST,
    whole(Order::Sawtooth(2)),
    MIDDLE,
    whole(Order::Mountain),
    binary(Order::Random),
    whole(Order::Zigzag),
    whole(Order::Valley),
    among(Band::Highest(3)),
    // The hash tables of GCC's library have 42043, 85229, 107897 or 172933 buckets at this size.
    among(Band::Multiples(42043)),
    whole(Order::Rotated(1)),
    Pattern::new(Order::Falling, Band::Ends { low_percent: 50, width: 1 }),
    among(Band::Multiples(85229)),
    whole(Order::Runs(450)),
    whole(Order::Spike(LAST)),
    among(Band::Multiples(1 << 16)),
    whole(Order::Periodic(450)),
    among(Band::Multiples(107_897)),
    whole(Order::Dip(LAST)),
    among(Band::Multiples(172_933)),
];

const POSITIONS: [[Pattern; 2]; 11] = [
    [among(Band::Lowest(1000)), among(Band::Highest(1000))],
    [LEAST, GREATEST],
    [RANDOM, RANDOM],
    [RISING, whole(Order::Rotated(1))],
    [GREATEST, GREATEST],
    [LEAST, RISING],
    [RISING, LEAST],
    [FALLING, GREATEST],
    [whole(Order::Zigzag), RANDOM],
    [FALLING, LEAST],
    [GREATEST, LEAST],
];

const LETTERS: [Pattern; 17] = [
    LEAST,
    binary(Order::Sawtooth(2)),
    GREATEST,
    RANDOM,
    binary(Order::Spike(LAST)),
    binary(Order::Rising),
    whole(Order::Periodic(450)),
    binary(Order::Fibonacci),
    whole(Order::Sawtooth(26)),
    binary(Order::Random),
    whole(Order::Palindrome),
    binary(Order::Spike(0)),
    whole(Order::Ruler),
    binary(Order::ThueMorse),
    FALLING,
    among(Band::Ends { low_percent: 20, width: 1 }),
    binary(Order::Dip(LAST)),
];

const CHOICES: [Pattern; 9] =
    [RANDOM, RANDOM, RISING, GREATEST, LEAST, RANDOM, FALLING, whole(Order::Sawtooth(2)), MIDDLE];

const PATH: GraphShape = GraphShape {
    tree: TreeShape::PATH,
    cut_percent: 0,
    crowded: false,
    extras: Extras::Near,
    labels: Arrangement::Rising,
    listing: Arrangement::Rising,
    ends: Ends::ParentFirst,
};
const STAR: GraphShape = GraphShape { tree: TreeShape::STAR, extras: Extras::Hubs, ..PATH };
const HIDDEN: GraphShape =
    GraphShape { labels: Arrangement::ShuffledInside, listing: Arrangement::Shuffled, ..PATH };

const GRAPHS: [GraphShape; 19] = [
    PATH,
    STAR,
    GraphShape { labels: Arrangement::Falling, ..PATH },
    GraphShape { ends: Ends::Mixed, ..HIDDEN },
    GraphShape { ends: Ends::ChildFirst, ..PATH },
    GraphShape { listing: Arrangement::Falling, ..PATH },
    GraphShape { tree: TreeShape::Uniform, extras: Extras::Anywhere, ends: Ends::Mixed, ..HIDDEN },
    GraphShape { labels: Arrangement::Falling, ends: Ends::ChildFirst, ..STAR },
    GraphShape { tree: TreeShape::Broom, ..PATH },
    GraphShape { tree: TreeShape::Caterpillar, ..PATH },
    GraphShape { tree: TreeShape::Heap(2), extras: Extras::Anywhere, ..PATH },
    GraphShape { extras: Extras::Ring, ..HIDDEN },
    GraphShape { labels: Arrangement::Falling, ends: Ends::ChildFirst, ..PATH },
    GraphShape { extras: Extras::Lattice, ..HIDDEN },
    GraphShape { crowded: true, extras: Extras::Clique, ..PATH },
    GraphShape { tree: TreeShape::Spider(450), ..HIDDEN },
    GraphShape { tree: TreeShape::Bushy(2), ends: Ends::Mixed, ..STAR },
    GraphShape { tree: TreeShape::Binomial, listing: Arrangement::Falling, ..PATH },
    GraphShape { tree: TreeShape::Deep(3), extras: Extras::Copies, cut_percent: 50, ..HIDDEN },
];
