//! A page as served or saved: a line a paragraph, with formulas as TeX and code in backquotes.

use super::clipboard;
use super::entities::decoded;
use super::headings::is_marked_heading;
use super::line::SourceLine;
use super::pictures::PICTURE;

const BREAKS: [&str; 17] = [
    "p", "div", "br", "hr", "li", "ul", "ol", "h1", "h2", "h3", "h4", "h5", "td", "th", "section",
    "summary", "center",
];
#[rustfmt::skip]
const INLINE: [&str; 15] = [
    "a", "b", "i", "u", "p", "em", "strong", "span", "img", "var", "div", "font", "center", "aside", "li",
];
const UNSEEN: [&str; 7] = ["style", "title", "textarea", "select", "button", "svg", "noscript"];
/// What MathJax draws, beside the TeX that it keeps, and the sites' buttons.
const UNSEEN_CLASSES: [&str; 6] = [
    "MathJax",
    "MathJax_Preview",
    "MathJax_SVG",
    "MathJax_CHTML",
    "btn-copy",
    "input-output-copier",
];

pub fn is_html(text: &str) -> bool {
    ["</p>", "</div>", "</h2>", "</h3>", "</body>"].iter().any(|tag| text.contains(tag))
        && (text.contains("</body>") || !text.lines().any(is_marked_heading))
}

/// The tags that Markdown may have within a line, as what they stand for. Any other `<` is a sign.
pub fn inline(text: &str) -> String {
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or("").to_string();
    let mut open_scripts = 0_usize;
    for part in parts {
        let (tag, after) = part.split_once('>').unwrap_or(("", part));
        let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
        let mark = match name.trim_end_matches('/') {
            _ if !attributes.contains('=') && !["", "/"].contains(&attributes) => None,
            "br" => Some("\n"),
            "sub" => Some("_{"),
            "sup" => Some("^{"),
            "/sub" | "/sup" => Some("}"),
            "code" | "/code" | "tt" | "/tt" => Some("`"),
            name => INLINE.contains(&name.trim_start_matches('/')).then_some(""),
        };
        open_scripts += usize::from(mark.is_some_and(|it| it.ends_with('{')));
        open_scripts = open_scripts.saturating_sub(usize::from(mark == Some("}")));
        plain.extend(mark.map_or(["<", part], |mark| [mark, after]));
    }
    decoded(&(plain + &"}".repeat(open_scripts)))
}

pub fn lines(html: &str) -> Vec<SourceLine> {
    let mut writer = LineWriter::default();
    let mut markup = Markup { rest: html };
    while let Some((text, tag)) = markup.advance() {
        writer.write(&decoded(text));
        match tag {
            Some(tag) if tag.is_end => writer.close(&tag),
            Some(tag) => writer.open(&tag, &mut markup),
            None => {}
        }
    }
    writer.end_line();
    writer.lines
}

struct Tag<'a> {
    name: String,
    attributes: &'a str,
    is_end: bool,
}

impl Tag<'_> {
    fn has_class(&self, wanted: &str) -> bool {
        let value = self.attributes.split_once("class=").map_or("", |(_, value)| value);
        let classes = value.split(['"', '\'']).nth(1).unwrap_or(value);
        classes.split_whitespace().any(|class| class == wanted)
    }
}

struct Markup<'a> {
    rest: &'a str,
}

impl<'a> Markup<'a> {
    /// The text up to the next tag or comment, and that tag.
    fn advance(&mut self) -> Option<(&'a str, Option<Tag<'a>>)> {
        let all = Some(self.rest).filter(|rest| !rest.is_empty())?;
        let opens_tag = |&at: &usize| {
            all[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c))
        };
        let start = all.match_indices('<').map(|(at, _)| at).find(opens_tag).unwrap_or(all.len());
        let text;
        (text, self.rest) = all.split_at(start);
        if self.rest.is_empty() || self.rest.starts_with("<!--") {
            self.up_to("-->");
            return Some((text, None));
        }
        let inside = &self.up_to(">")[1..];
        let named = inside.trim_start_matches('/');
        let (name, attributes) =
            named.split_once(|c: char| c.is_whitespace() || c == '/').unwrap_or((named, ""));
        let is_end = inside.starts_with('/');
        Some((text, Some(Tag { name: name.to_ascii_lowercase(), attributes, is_end })))
    }

    fn up_to(&mut self, end: &str) -> &'a str {
        let before;
        (before, self.rest) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        before
    }

    /// Passes the rest of an element, and returns what was in it.
    fn inside(&mut self, opened: &Tag) -> &'a str {
        let (all, mut depth) = (self.rest, usize::from(!opened.attributes.ends_with('/')));
        while depth > 0 {
            match self.advance() {
                Some((_, Some(tag))) if tag.name == opened.name && tag.is_end => depth -= 1,
                Some((_, Some(tag))) if tag.name == opened.name => depth += 1,
                Some(_) => {}
                None => break,
            }
        }
        &all[..all.len() - self.rest.len()]
    }
}

#[derive(Default)]
struct LineWriter {
    lines: Vec<SourceLine>,
    line: String,
    is_fixed: bool,
    /// What each open `span` writes when it closes.
    span_ends: Vec<&'static str>,
    /// A `sub` or `sup` that is never closed ends with its line.
    open_scripts: usize,
}

impl LineWriter {
    fn open(&mut self, tag: &Tag, markup: &mut Markup) {
        if tag.name == "script" {
            let script = markup.up_to("</script");
            markup.up_to(">");
            if tag.attributes.contains("math/tex") {
                self.write_formula(script);
            }
        } else if UNSEEN.contains(&&*tag.name) || UNSEEN_CLASSES.iter().any(|it| tag.has_class(it))
        {
            markup.inside(tag);
        } else if tag.has_class("katex") {
            self.write_formula(&katex_formula(markup.inside(tag)));
        } else if tag.name == "img" && tag.has_class("tex-formula") {
            self.line.push(PICTURE);
        } else if tag.name == "br" && self.is_fixed {
            self.write("\n");
            markup.rest = markup.rest.strip_prefix('\n').unwrap_or(markup.rest);
        } else if BREAKS.contains(&&*tag.name) {
            self.end_line();
        } else if tag.name == "pre" {
            self.end_line();
            self.lines.push(SourceLine::flowing(""));
            self.is_fixed = true;
        } else {
            let (start, end) = self.marks(tag);
            self.line += start;
            self.open_scripts += usize::from(start.ends_with('{'));
            self.span_ends.extend((tag.name == "span").then_some(end));
        }
    }

    fn close(&mut self, tag: &Tag) {
        if tag.name == "span" {
            self.line += self.span_ends.pop().unwrap_or("");
        } else if tag.name == "pre" {
            self.end_line();
            // An empty block still counts, as the input or the output of a sample.
            if !self.lines.last().is_some_and(|line| line.is_fixed) {
                self.lines.push(SourceLine::fixed(""));
            }
            self.is_fixed = false;
            self.lines.push(SourceLine::flowing(""));
        } else if BREAKS.contains(&&*tag.name) {
            self.end_line();
            self.lines.extend((tag.name == "td").then(|| SourceLine::flowing("")));
        } else if tag.name == "sub" || tag.name == "sup" {
            self.line += if self.open_scripts > 0 { self.marks(tag).1 } else { "" };
            self.open_scripts = self.open_scripts.saturating_sub(1);
        } else {
            self.line += self.marks(tag).1;
        }
    }

    /// What stands for an element's start and end.
    fn marks(&self, tag: &Tag) -> (&'static str, &'static str) {
        let is_code = ["code", "tt"].contains(&&*tag.name) || tag.has_class("tex-font-style-tt");
        match &*tag.name {
            "sub" => (r"\(_{", r"}\)"),
            "sup" => (r"\(^{", r"}\)"),
            _ if tag.name == "var" || tag.has_class("math") => (r"\(", r"\)"),
            _ if is_code && !self.is_fixed => ("`", "`"),
            _ => ("", ""),
        }
    }

    fn write_formula(&mut self, tex: &str) {
        self.line += &format!(r"\({}\)", tex.replace('\n', " "));
    }

    fn write(&mut self, text: &str) {
        for c in text.chars() {
            match c {
                '\n' if self.is_fixed => {
                    self.lines.push(SourceLine::fixed(&std::mem::take(&mut self.line)));
                }
                '\n' => self.line.push(' '),
                _ => self.line.push(c),
            }
        }
    }

    fn end_line(&mut self) {
        let ends = r"}\)".repeat(std::mem::take(&mut self.open_scripts));
        let text = std::mem::take(&mut self.line) + &ends;
        if !text.trim().is_empty() {
            self.lines.push(SourceLine { text, is_fixed: self.is_fixed });
        }
    }
}

/// The TeX that KaTeX kept, or else what it drew, by way of what a browser would copy of that.
fn katex_formula(html: &str) -> String {
    let mut markup = Markup { rest: html };
    let (mut copied, mut stacks) = (String::new(), Vec::new());
    while let Some((text, tag)) = markup.advance() {
        copied += &decoded(text);
        match tag {
            Some(tag) if tag.name == "annotation" => return decoded(markup.up_to("</annotation")),
            Some(tag) if tag.name != "span" => {}
            Some(tag) if tag.is_end => {
                copied += if stacks.pop() == Some(true) { "\n " } else { "" }
            }
            Some(tag) => {
                let is_stack = tag.has_class("vlist-t");
                let is_level = tag.has_class("pstrut") || tag.has_class("vlist-s");
                stacks.push(is_stack);
                copied += if is_stack { " " } else { "" };
                copied += if is_level && !copied.ends_with('\n') { "\n" } else { "" };
            }
            None => {}
        }
    }
    let copied = copied.replace('{', r"\{").replace('}', r"\}");
    clipboard::unstacked(&copied).concat()
}
