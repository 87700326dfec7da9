//! One entry's sections, as a form or as JSON.

use bevy::prelude::*;
use valley::Severity;
use valley::workshop::{Draft, Editor, Flaw, Section};

use super::{Bench, body, choice, commands, fields, icon_of};
use crate::action::Action;
use crate::calendar::Calendar;
use crate::locale::Words;
use crate::look::palette::{BLUSH, DEEP_RED, STRAW, WHITE};
use crate::overlays::Prompt;
use crate::profile::Packs;
use crate::screens::Trip;
use crate::screens::parts::header;
use crate::ui::{Style, Ui, scroll_to_top};

/// Of a form, or of JSON. The rest is there when the JSON is edited.
const MOST_LINES: usize = 300;

/// One that is about no field belongs to the first.
pub(super) fn section_of(draft: &Draft, flaw: &Flaw) -> usize {
    let field = flaw.pointer.split('/').nth(1).unwrap_or_default();
    draft
        .editor()
        .sections()
        .iter()
        .position(|section| section.fields.contains(&field))
        .unwrap_or(0)
}

pub(super) fn draw(ui: &mut Ui, draft: &Draft) {
    let (words, bench, sections) = (
        &ui.kit.words,
        ui.world.resource::<Bench>(),
        draft.editor().sections(),
    );
    let (open, as_json) = (bench.section.min(sections.len() - 1), bench.as_json);
    top(ui, draft);
    let choices = |ui: &mut Ui| {
        for (index, Section { name, .. }) in sections.iter().enumerate() {
            let has_error = draft.errors().any(|flaw| section_of(draft, flaw) == index);
            let label = words.get(&format!("workshop-section-{name}"));
            choice(
                ui,
                &format!("section/{name}"),
                has_error.then_some("icons/warning"),
                label,
                index == open,
            )
            .does(move |world| {
                world.resource_mut::<Bench>().section = index;
                scroll_to_top(world);
            });
        }
        ui.child().height(10.0);
        let key = if as_json {
            "workshop-as-form"
        } else {
            "workshop-as-json"
        };
        choice(ui, "json", Some("icons/code"), words.get(key), false)
            .does(|world| world.resource_mut::<Bench>().as_json ^= true);
        if draft.editor() == Editor::Level {
            ui.key_button("workshop-try", Style::Good, Some("icons/play"))
                .does(try_it);
        }
    };
    body(ui, choices, |ui| {
        let lines = if as_json {
            Vec::new()
        } else {
            draft.lines(sections[open])
        };
        ui.scroll("form", false, 5.0, |ui| {
            let is_loose = |flaw: &&Flaw| {
                section_of(draft, flaw) == open
                    && (flaw.severity == Severity::Warning
                        || lines
                            .iter()
                            .take(MOST_LINES)
                            .all(|line| line.pointer != flaw.pointer))
            };
            draft
                .flaws()
                .iter()
                .filter(is_loose)
                .take(10)
                .for_each(|flaw| loose(ui, flaw));
            if as_json {
                json(ui, draft, sections[open]);
            }
            for (index, line) in lines.iter().enumerate().take(MOST_LINES) {
                let is_first = index == 0 || lines[index - 1].pointer != line.pointer;
                fields::line(
                    ui,
                    line,
                    draft
                        .errors()
                        .find(|flaw| is_first && flaw.pointer == line.pointer),
                );
            }
            if lines.len() > MOST_LINES {
                ui.note(words.get("workshop-too-long"));
            }
        });
    });
}

fn top(ui: &mut Ui, draft: &Draft) {
    let (words, address, room) = (&ui.kit.words, draft.address(), ui.kit.viewport.room().x);
    let key = address.level.map_or(address.key.clone(), |level| {
        format!("{} · {level}", address.key)
    });
    header(ui, |ui| {
        ui.icon(icon_of(address.editor), 40.0);
        ui.column(0.0)
            .grow()
            .node(|node| node.overflow = Overflow::clip())
            .with(|ui| {
                ui.title(words.brief(&key, 40), 23.0)
                    .color(WHITE)
                    .one_line();
                let pack = words.brief(draft.pack(), 24);
                ui.bold(
                    format!(
                        "{} · {pack}",
                        words.get(&format!("workshop-one-{}", address.editor))
                    ),
                    15.0,
                )
                .color(STRAW)
                .one_line();
            });
        for (action, icon, by) in [
            (Action::Undo, "icons/undo", -1),
            (Action::Named("redo"), "icons/arrow_right", 1),
        ] {
            if draft.can_step(by) {
                ui.icon_button(action, icon).does(move |world| {
                    _ = Bench::with_draft(world, |draft, shelf| draft.step(shelf, by))
                });
            }
        }
        if room >= 1100.0 {
            ui.icon_button(Action::Named("workshop-command"), "icons/keyboard")
                .does(commands::open_box);
        }
        ui.key_button("button-cancel", Style::Plain, None)
            .way_back()
            .does(|world| Bench::leave_draft(world, |_| {}));
        let style = if draft.errors().next().is_some() {
            Style::Unavailable
        } else {
            Style::Good
        };
        ui.key_button("workshop-save", style, Some("icons/check"))
            .main()
            .does(Bench::save);
    });
}

/// A flaw with no line of its own to stand beside.
fn loose(ui: &mut Ui, flaw: &Flaw) {
    let words = &ui.kit.words;
    if flaw.severity == Severity::Warning {
        ui.inset(0.0)
            .remark("icons/help", words.get("workshop-unobtainable"));
    } else {
        let mut inset = ui.inset(2.0).fill(BLUSH);
        inset.remark("icons/warning", words.get("workshop-mistake"));
        inset
            .bold(
                words.brief(format!("{} {}", flaw.pointer, flaw.cause).trim(), 300),
                15.0,
            )
            .color(DEEP_RED);
    }
}

fn json(ui: &mut Ui, draft: &Draft, section: Section) {
    let text = draft.json(section);
    let edited = text.clone();
    ui.row(8.0)
        .key_button("workshop-edit-json", Style::Plain, Some("icons/pencil"))
        .does(move |world| {
            let accept = move |world: &mut World, text: &str| {
                let result =
                    Bench::with_draft(world, |draft, shelf| draft.set_json(shelf, section, text));
                result
                    .unwrap_or(Ok(()))
                    .map_err(|error| fields::not_json(world, &error))
            };
            let words = world.resource::<Words>();
            let prompt = Prompt::new(
                words.get(&format!("workshop-section-{}", section.name)),
                &edited,
                accept,
            );
            prompt
                .hinting(words.get("workshop-takes-json"))
                .with_lines()
                .open(world);
        });
    let (words, mut inset) = (ui.kit.words.clone(), ui.inset(0.0));
    for line in text.lines().take(MOST_LINES) {
        let indent = px(6 * (line.len() - line.trim_start().len()).min(30));
        inset
            .text(words.brief(line.trim_start(), 400), 15.0)
            .breaking_anywhere()
            .node(|node| node.margin.left = indent);
    }
}

fn try_it(world: &mut World) {
    let (bench, now) = (
        world.resource::<Bench>(),
        world.resource::<Calendar>().now(),
    );
    match bench
        .draft
        .as_ref()
        .and_then(|draft| draft.trial(world.resource::<Packs>(), now))
    {
        Some(trial) => Trip::try_out(world, trial),
        None => Bench::has_errors(world),
    }
}
