//! The itinerary leg by leg, or for many buckets the caches of the last walk.

use super::itinerary::{self, Cache};
use super::supply::Supply;
use super::{draw, reference, replay};
use crate::builtin::case::{Explanation, OrCause, refused_by_replay};
use crate::text::table;
use crate::text::words::counted;

/// The itinerary doubles with each bucket; at this many it has some thousands of legs.
const MOST_BUCKETS_FOR_LEGS: i128 = 12;
/// Past twice this many caches, only the first and the last so many are shown.
const CACHES_AT_EACH_END: i128 = 50;

pub fn explain(supply: Supply) -> OrCause<Explanation> {
    let answer = reference::farthest(supply);
    let doubled = (supply.buckets.min(3) + supply.buckets) * supply.capacity + 2;
    let published = format!("{}{}", doubled / 2, if doubled % 2 == 1 { ".5" } else { "" });
    let mut explanation = match supply.buckets {
        ..=MOST_BUCKETS_FOR_LEGS => by_legs(supply, answer)?,
        _ => by_caches(supply, answer)?,
    };
    let heading = format!(
        "answer {answer}, for X = {} and Y = {}\n\
         With a dry finish: {}. The published formula gives {published}.\n\n",
        supply.buckets,
        supply.capacity,
        answer + 1
    );
    explanation.text.insert_str(0, &heading);
    Ok(explanation)
}

fn by_legs(supply: Supply, answer: i128) -> OrCause<Explanation> {
    let legs = itinerary::legs(supply);
    let left_behind = replay::check_legs(supply, &legs, answer).map_err(refused_by_replay)?;
    let load = |buckets: i128, litres: i128| match buckets {
        0 => "nothing".to_string(),
        _ => format!("{litres} L in {}", counted(buckets as usize, "bucket")),
    };
    let mut rows = vec![["leg", "from km", "to km", "carries", "leaves behind"].map(String::from)];
    let mut from = 0;
    for (leg, pile) in legs.iter().zip(left_behind) {
        let leaves =
            if from == 0 { "(oasis)".to_string() } else { load(pile.buckets, pile.litres) };
        let carries = load(leg.buckets, leg.litres);
        rows.push([rows.len().to_string(), from.to_string(), leg.to.to_string(), carries, leaves]);
        from = leg.to;
    }
    let objects = legs.iter().map(|leg| {
        format!("{{\"to\": {}, \"buckets\": {}, \"litres\": {}}}", leg.to, leg.buckets, leg.litres)
    });
    Ok(Explanation {
        answer,
        json_steps: format!("\"legs\": [{}]", objects.collect::<Vec<_>>().join(", ")),
        text: table::lay_out(&rows),
        picture: draw::itinerary(supply, &legs, answer),
    })
}

fn by_caches(supply: Supply, answer: i128) -> OrCause<Explanation> {
    let last_of_first = supply.buckets.min(2 + CACHES_AT_EACH_END);
    let first_of_last = last_of_first.max(supply.buckets - CACHES_AT_EACH_END) + 1;
    let ranges = [3..=last_of_first, first_of_last..=supply.buckets];
    let caches: Vec<Cache> = ranges.map(|range| itinerary::caches(supply.capacity, range)).concat();
    replay::check_caches(supply, &caches, answer).map_err(refused_by_replay)?;

    let mut rows = vec![["bucket", "at km", "litres"].map(String::from)];
    for cache in &caches {
        if cache.bucket == first_of_last && first_of_last > last_of_first + 1 {
            rows.push(["...", "...", "..."].map(String::from));
        }
        rows.push([cache.bucket, cache.kilometre, cache.litres].map(|number| number.to_string()));
    }
    let text = format!(
        "The itinerary doubles with each bucket, and is listed up to X = {MOST_BUCKETS_FOR_LEGS}.\n\
         It leaves these final caches. She then sets out with two full buckets, and each cache\n\
         fills them again.\n\n{}",
        table::lay_out(&rows)
    );
    let objects = caches.iter().map(|Cache { bucket, kilometre, litres }| {
        format!("{{\"bucket\": {bucket}, \"at\": {kilometre}, \"litres\": {litres}}}")
    });
    let objects = objects.collect::<Vec<_>>().join(", ");
    Ok(Explanation {
        answer,
        json_steps: format!("\"legs\": null, \"caches\": [{objects}]"),
        text,
        picture: draw::last_walk(supply, &caches, answer),
    })
}
