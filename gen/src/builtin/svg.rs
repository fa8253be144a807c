//! The few drawing commands that explanations need.

use std::fmt::Write;

pub const INK: &str = "#1f2933";
pub const FAINT: &str = "#c5ccd3";
pub const BLUE: &str = "#1565c0";
pub const ORANGE: &str = "#f59e0b";
pub const GREEN: &str = "#15803d";
pub const WHITE: &str = "#ffffff";

/// Begins every file that we write, so that we can tell ours from a user's.
pub const SIGNATURE: &str = "<!-- drawn by casegen explain -->";

pub type Point = (f64, f64);

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

pub struct Picture {
    width: f64,
    height: f64,
    body: String,
}

impl Picture {
    /// Writes the heading and the lines under it; the drawing starts at `top_after(lines)`.
    pub fn new(width: f64, height: f64, heading: &str, lines: &[&str]) -> Picture {
        let longest = lines.iter().map(|line| line.len()).max().unwrap_or(0) as f64;
        let text_width = (longest * 7.0).max(heading.len() as f64 * 10.5) + 40.0;
        let mut picture = Picture { width: width.max(text_width), height, body: String::new() };
        picture.text((20.0, 26.0), 17.0, Align::Left, INK, heading);
        for (index, line) in lines.iter().enumerate() {
            picture.text((20.0, 50.0 + 18.0 * index as f64), 12.0, Align::Left, INK, line);
        }
        picture
    }

    pub fn top_after(lines: &[&str]) -> f64 {
        54.0 + 18.0 * lines.len() as f64
    }

    fn element(&mut self, markup: std::fmt::Arguments) {
        let _ = writeln!(self.body, "{markup}");
    }

    pub fn square(&mut self, (x, y): Point, side: f64, fill: &str, stroke: &str) {
        self.element(format_args!(
            r#"<path d="M{x:.1} {y:.1}h{side:.1}v{side:.1}h-{side:.1}z" fill="{fill}" stroke="{stroke}"/>"#
        ));
    }

    pub fn circle(&mut self, (x, y): Point, radius: f64, fill: &str, stroke: &str) {
        self.element(format_args!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{stroke}"/>"#
        ));
    }

    pub fn line(&mut self, points: &[Point], width: f64, colour: &str) {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.element(format_args!(
            r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#,
            points.join(" ")
        ));
    }

    /// An arrow along the way from `from` to `to`, which leaves `gap` free at both ends.
    pub fn arrow(&mut self, from: Point, to: Point, gap: f64, width: f64, colour: &str) {
        let length = (to.0 - from.0).hypot(to.1 - from.1);
        let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
        let at = |along: f64, aside: f64| {
            (from.0 + along * dx - aside * dy, from.1 + along * dy + aside * dx)
        };
        let (tip, barb) = (length - gap, 2.2 * width);
        let points = [(gap, 0.0), (tip, 0.0), (tip - barb, barb), (tip, 0.0), (tip - barb, -barb)];
        self.line(&points.map(|(along, aside)| at(along, aside)), width, colour);
    }

    /// `y` is the middle of the text's height.
    pub fn text(&mut self, (x, y): Point, size: f64, align: Align, colour: &str, text: &str) {
        let anchor = ["start", "middle", "end"][align as usize];
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let baseline = y + 0.35 * size;
        self.element(format_args!(
            r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
        ));
    }
}

/// One file with the pictures below each other, on a background of its own.
pub fn document(pictures: &[Picture]) -> String {
    let width = pictures.iter().map(|picture| picture.width).fold(0.0, f64::max).ceil();
    let (mut body, mut height) = (String::new(), 0.0);
    for picture in pictures {
        body += &format!("<g transform=\"translate(0 {height})\">\n{}</g>\n", picture.body);
        height += picture.height.ceil();
    }
    format!(
        "{SIGNATURE}\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" \
         height=\"{height}\" viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\">\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{WHITE}\"/>\n{body}</svg>\n"
    )
}
