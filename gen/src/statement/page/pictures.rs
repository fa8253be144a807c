//! Formulas that are pictures, as on old Codeforces pages. They cannot be read, and copying drops them.

use super::line::SourceLine;
use super::parts::{Page, Piece};

/// Stands for one in a page's lines.
pub const PICTURE: char = '\u{fffc}';
/// What is left where one was dropped.
const HOLES: [&str; 8] = ["()", "( )", ", )", "; )", "(,", "≤ )", "≤ ,", "and ."];

/// Each sentence on the input that has one is a doubt.
pub fn mark(page: &mut Page, lines: &[SourceLine], is_copied: bool, doubts: &mut Vec<String>) {
    let may_be_dropped = is_copied && lines.iter().any(|it| it.text.contains("limit per test"));
    let about_input = page.input.len();
    let parts = [&mut page.input, &mut page.description, &mut page.output, &mut page.notes];
    for (at, piece) in parts.into_iter().flatten().enumerate() {
        let (Piece::Paragraph(texts) | Piece::Block(texts)) = piece;
        for text in texts {
            let has_hole = may_be_dropped
                && !text.contains("racket")
                && HOLES.iter().any(|it| text.contains(it));
            if at < about_input && (has_hole || text.contains(PICTURE)) {
                doubts.push(format!(
                    "A formula is a picture in: {}",
                    text.replace(PICTURE, "[picture]")
                ));
            }
            text.retain(|c| c != PICTURE);
        }
    }
}
