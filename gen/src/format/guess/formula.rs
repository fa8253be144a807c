//! The few expressions that a guess tries as counts, lengths and bounds.

/// One item of the format: a row, and a place in it from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Field {
    pub row: usize,
    pub place: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Term {
    Zero,
    Times(i128, Field),
    Half(Field),
    Sum(Field, Field),
    Product(Field, Field),
    /// 2^n.
    Power(Field),
    /// n(n − 1)/2.
    Pairs(Field),
    /// `i`.
    Place,
    /// n − i.
    LessPlace(Field),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Formula {
    pub term: Term,
    pub plus: i128,
}

impl Term {
    pub fn plus(self, plus: i128) -> Formula {
        Formula { term: self, plus }
    }
}

impl Field {
    pub fn plus(self, plus: i128) -> Formula {
        Term::Times(1, self).plus(plus)
    }
}

impl Formula {
    /// The n of `n`, `n-1` or `n+1`.
    pub fn base(self) -> Option<Field> {
        match self.term {
            Term::Times(1, field) => Some(field),
            _ => None,
        }
    }

    pub fn fields(self) -> impl Iterator<Item = Field> {
        let fields = match self.term {
            Term::Zero | Term::Place => [None, None],
            Term::Sum(a, b) | Term::Product(a, b) => [Some(a), Some(b)],
            Term::Times(_, a)
            | Term::Half(a)
            | Term::Power(a)
            | Term::Pairs(a)
            | Term::LessPlace(a) => [Some(a), None],
        };
        fields.into_iter().flatten()
    }

    /// `place` is `i`.
    pub fn value(self, of: impl Fn(Field) -> Option<i128>, place: usize) -> Option<i128> {
        let term = match self.term {
            Term::Zero => 0,
            Term::Times(1, a) => of(a)?,
            Term::Times(times, a) => of(a)?.checked_mul(times)?,
            Term::Half(a) => of(a)?.div_euclid(2),
            Term::Sum(a, b) => of(a)? + of(b)?,
            Term::Product(a, b) => of(a)?.checked_mul(of(b)?)?,
            Term::Power(a) => 1 << of(a).filter(|power| (0..64).contains(power))?,
            Term::Pairs(a) => of(a).and_then(|n| n.checked_mul(n - 1))? / 2,
            Term::Place => place as i128,
            Term::LessPlace(a) => of(a)? - place as i128,
        };
        // The format's integers are exact this far.
        (term.unsigned_abs() < 10_u128.pow(35)).then(|| term + self.plus)
    }

    pub fn text<'a>(self, name: impl Fn(Field) -> &'a str) -> String {
        let term = match self.term {
            Term::Zero => return self.plus.to_string(),
            Term::Times(1, a) => name(a).to_string(),
            Term::Times(times, a) => format!("{times}*{}", name(a)),
            Term::Half(a) => format!("{}/2", name(a)),
            Term::Sum(a, b) => format!("{}+{}", name(a), name(b)),
            Term::Product(a, b) => format!("{}*{}", name(a), name(b)),
            Term::Power(a) => format!("2^{}", name(a)),
            Term::Pairs(a) => format!("{0}*({0}-1)/2", name(a)),
            Term::Place => "i".to_string(),
            Term::LessPlace(a) => format!("{}-i", name(a)),
        };
        if self.plus == 0 { term } else { format!("{term}{:+}", self.plus) }
    }
}

/// Every two of the fields, in their order.
pub fn pairs(fields: &[Field]) -> impl Iterator<Item = (Field, Field)> {
    (0..fields.len()).flat_map(move |b| fields[..b].iter().map(move |&a| (a, fields[b])))
}

/// The first few and the last few, since a count or a bound is seldom far from both ends.
pub fn near(mut fields: Vec<Field>) -> Vec<Field> {
    const FEW: usize = 7;
    if fields.len() > 2 * FEW {
        fields.drain(FEW..fields.len() - FEW);
    }
    fields
}
