//! The shapes of trees.

use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TreeShape {
    /// Shuffle its labels, and every tree is as likely as any other.
    Uniform,
    /// Each vertex hangs from any earlier one.
    Shallow,
    /// Each hangs from one of the last few. At 1, a path.
    Deep(usize),
    /// Each hangs from one of the first few. At 1, a star.
    Bushy(usize),
    /// Complete, with this many children to a vertex.
    Heap(usize),
    /// This many paths from the root.
    Spider(usize),
    /// A path with a leaf at each vertex.
    Caterpillar,
    /// A path that ends in a star.
    Broom,
    /// The worst for merging the smaller set into the larger.
    Binomial,
}

impl TreeShape {
    pub const PATH: TreeShape = TreeShape::Deep(1);
    pub const STAR: TreeShape = TreeShape::Bushy(1);

    pub fn random(vertices: usize, random: &mut Random) -> TreeShape {
        let few = random.pick(&[2, 3, 4, vertices.isqrt() + 1]);
        match random.below(16) {
            0..4 => TreeShape::Uniform,
            4..6 => TreeShape::Shallow,
            6..8 => TreeShape::PATH,
            8..10 => TreeShape::Deep(few),
            10 => TreeShape::STAR,
            11 => TreeShape::Bushy(few),
            12 => TreeShape::Heap(few),
            13 => TreeShape::Spider(few),
            14 => TreeShape::Caterpillar,
            _ => random.pick(&[TreeShape::Broom, TreeShape::Binomial]),
        }
    }

    /// Vertex 0 is the root, and every other has an earlier one as its parent.
    pub fn parent(self, vertex: usize, vertices: usize, random: &mut Random) -> usize {
        match self {
            TreeShape::Uniform => random.below(vertices).min(vertex - 1),
            TreeShape::Shallow => random.below(vertex),
            TreeShape::Deep(reach) => vertex - 1 - random.below(reach.min(vertex)),
            TreeShape::Bushy(hubs) => random.below(hubs.min(vertex)),
            TreeShape::Heap(children) => (vertex - 1) / children,
            TreeShape::Spider(legs) => vertex.saturating_sub(legs),
            TreeShape::Caterpillar => (vertex - 1) / 2 * 2,
            TreeShape::Broom => (vertex - 1).min(vertices / 2),
            TreeShape::Binomial => vertex & (vertex - 1),
        }
    }
}
