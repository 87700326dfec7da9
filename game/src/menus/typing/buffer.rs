//! A text with a caret in it.

use std::ops::Range;

use crate::services::input::Stroke;

/// In characters: far more than any field, and enough for a large table as JSON.
const MAX_LENGTH: usize = 400_000;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Buffer {
    characters: Vec<char>,
    pub(super) caret: usize,
    /// Typing then replaces it all.
    pub(super) is_selected: bool,
    pub(super) has_lines: bool,
    /// How many characters fit on a line; never none.
    columns: usize,
}

impl Buffer {
    pub(super) fn new(text: &str, has_lines: bool) -> Self {
        let characters: Vec<char> = text.chars().collect();
        Self {
            caret: characters.len(),
            is_selected: !text.is_empty(),
            characters,
            has_lines,
            columns: 60,
        }
    }

    /// However narrow the window is, a line takes a character, or breaking them would never end.
    pub(super) fn set_columns(&mut self, columns: usize) {
        self.columns = columns.max(1);
    }

    pub(super) fn text(&self) -> String {
        self.characters.iter().collect()
    }

    pub(super) fn part(&self, range: Range<usize>) -> String {
        self.characters[range].iter().collect()
    }

    pub(super) fn apply(&mut self, stroke: &Stroke) {
        let is_edit = matches!(stroke, Stroke::Text(_) | Stroke::Backspace | Stroke::Delete);
        if std::mem::replace(&mut self.is_selected, *stroke == Stroke::SelectAll) && is_edit {
            self.characters = Vec::new();
            self.caret = 0;
        }
        let (lines, row) = self.lines();
        match stroke {
            Stroke::Text(text) => {
                let plain = text.chars().map(|c| {
                    if c == '\t' || c == '\n' && !self.has_lines {
                        ' '
                    } else {
                        c
                    }
                });
                let kept = plain.filter(|&c| c == '\n' || !c.is_control());
                let typed: Vec<char> = kept
                    .take(MAX_LENGTH.saturating_sub(self.characters.len()))
                    .collect();
                self.characters
                    .splice(self.caret..self.caret, typed.iter().copied());
                self.caret += typed.len();
            }
            Stroke::Backspace if self.caret > 0 => {
                self.caret -= 1;
                self.characters.remove(self.caret);
            }
            Stroke::Delete if self.caret < self.characters.len() => {
                _ = self.characters.remove(self.caret);
            }
            &Stroke::Move(by, 0) => {
                self.caret = self
                    .caret
                    .saturating_add_signed(by)
                    .min(self.characters.len());
            }
            &Stroke::Move(_, by) => {
                let line = &lines[row.saturating_add_signed(by).min(lines.len() - 1)];
                self.caret = line.end.min(line.start + self.caret - lines[row].start);
            }
            Stroke::Home => self.caret = lines[row].start,
            Stroke::End => self.caret = lines[row].end,
            _ => {}
        }
    }

    /// As they are shown, broken after a space where there is one, and which of them has the caret.
    pub(super) fn lines(&self) -> (Vec<Range<usize>>, usize) {
        let mut lines = Vec::new();
        let mut start = 0;
        for paragraph in self.characters.split(|&c| c == '\n') {
            let end = start + paragraph.len();
            while end - start > self.columns {
                let space = self.characters[start..start + self.columns]
                    .iter()
                    .rposition(|&c| c == ' ');
                let length = space
                    .filter(|&at| at > self.columns / 2)
                    .map_or(self.columns, |at| at + 1);
                lines.push(start..start + length);
                start += length;
            }
            lines.push(start..end);
            start = end + 1;
        }
        let row = lines
            .iter()
            .rposition(|line| line.start <= self.caret)
            .unwrap_or(0);
        (lines, row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Stroke::*;

    fn typed(text: &str, has_lines: bool, strokes: &[Stroke]) -> String {
        let mut buffer = Buffer {
            columns: 8,
            ..Buffer::new(text, has_lines)
        };
        strokes.iter().for_each(|stroke| buffer.apply(stroke));
        buffer.text()
    }

    #[test]
    fn typing_replaces_the_old_text_until_the_caret_is_moved() {
        assert_eq!(typed("pá", false, &[Text("a\r\nb".into())]), "a b");
        assert_eq!(
            typed(
                "pá",
                false,
                &[
                    Move(-1, 0),
                    Text("é".into()),
                    Delete,
                    Delete,
                    Home,
                    Backspace
                ]
            ),
            "pé"
        );
    }

    #[test]
    fn with_no_room_each_line_has_one_character() {
        let mut buffer = Buffer::new("a b", false);
        buffer.set_columns(0);
        assert_eq!(buffer.lines().0, [0..1, 1..2, 2..3]);
    }

    #[test]
    fn the_caret_keeps_its_column_across_broken_lines() {
        let mark = || Text("^".into());
        assert_eq!(
            typed("ab\nlonger words", true, &[Move(0, -1), mark()]),
            "ab\nlonge^r words"
        );
        assert_eq!(
            typed(
                "ab\nlonger words",
                true,
                &[Move(0, -9), mark(), Move(0, 9), End, mark()]
            ),
            "ab^\nlonger words^"
        );
    }
}
