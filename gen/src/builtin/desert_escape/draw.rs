//! The walk as distance against time.

use super::itinerary::{self, Cache, Leg};
use super::supply::Supply;
use crate::builtin::svg::{Align, BLUE, FAINT, GREEN, INK, ORANGE, Picture, Point};

const PLOT: Point = (760.0, 300.0);
const TICK_SIZE: f64 = 11.0;

/// Time is the kilometres walked so far.
type Moment = (i128, i128);

pub fn itinerary(supply: Supply, legs: &[Leg], answer: i128) -> Picture {
    let mut walk: Vec<Moment> = vec![(0, 0)];
    for leg in legs {
        let (time, at) = walk[walk.len() - 1];
        walk.push((time + (leg.to - at).abs(), leg.to));
    }
    let caches = itinerary::caches(supply.capacity, 3..=supply.buckets);
    let legend =
        "Blue: laying the caches. Green: the last walk. Orange: a cache that fills her up.";
    chart(supply, &walk, &caches, answer, legend)
}

pub fn last_walk(supply: Supply, caches: &[Cache], answer: i128) -> Picture {
    let legend = "Only the last walk; the trips before it are too many. Orange: the listed caches.";
    chart(supply, &[(0, 0), (answer, answer)], caches, answer, legend)
}

fn chart(supply: Supply, walk: &[Moment], caches: &[Cache], answer: i128, legend: &str) -> Picture {
    let duration = walk[walk.len() - 1].0;
    let subtitle = format!("X = {} buckets of Y = {} litres", supply.buckets, supply.capacity);
    let lines = [subtitle.as_str(), legend];
    let (left, top) = (80.0, Picture::top_after(&lines) + 16.0);
    let bottom = top + PLOT.1;
    let point = |(time, at): Moment| -> Point {
        (left + PLOT.0 * time as f64 / duration as f64, bottom - PLOT.1 * at as f64 / answer as f64)
    };
    let heading = format!("Desert escape: {answer} km");
    let mut picture = Picture::new(left + PLOT.0 + 40.0, bottom + 56.0, &heading, &lines);

    for at in ticks(answer) {
        let (x, y) = point((0, at));
        picture.line(&[(x, y), (x + PLOT.0, y)], 0.6, FAINT);
        picture.text((x - 8.0, y), TICK_SIZE, Align::Right, INK, &short(at));
    }
    for time in ticks(duration) {
        let (x, y) = point((time, 0));
        picture.line(&[(x, y), (x, y + 4.0)], 1.0, INK);
        picture.text((x, y + 15.0), TICK_SIZE, Align::Centre, INK, &short(time));
    }
    picture.text((20.0, top - 16.0), TICK_SIZE, Align::Left, INK, "km from the oasis");
    let time_label = "time, in kilometres walked";
    picture.text((left + PLOT.0 / 2.0, bottom + 36.0), TICK_SIZE, Align::Centre, INK, time_label);

    let departure = duration - answer;
    let trips: Vec<Point> = walk.iter().filter(|m| m.0 <= departure).map(|&m| point(m)).collect();
    picture.line(&trips, if trips.len() > 300 { 0.4 } else { 1.6 }, BLUE);
    picture.line(&[point((departure, 0)), point((duration, answer))], 2.5, GREEN);
    for cache in caches {
        picture.circle(point((departure + cache.kilometre, cache.kilometre)), 4.5, ORANGE, ORANGE);
    }
    picture
}

/// At most nine round numbers from 0 up.
fn ticks(most: i128) -> impl Iterator<Item = i128> {
    let steps = (0..37).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i128.pow(power)));
    let step = steps.into_iter().find(|step| most / step <= 8).unwrap_or(most);
    (0..=most / step).map(move |count| count * step)
}

fn short(number: i128) -> String {
    if number < 10_000_000 { number.to_string() } else { format!("{number:e}") }
}
