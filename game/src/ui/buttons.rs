//! Buttons, tabs, switches and sliders, and how a control answers the pointer and the focus.

use bevy::prelude::*;

use super::Ui;
use super::controls::{Control, Focus, Role};
use crate::action::Action;
use crate::app::Step;
use crate::look::palette::{
    BARN_SHADE, CREAM, FADED_INK, GRASS, INK, LEAF, ORANGE, RED, SKY, STRAW, TAN, WHITE,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(Step::Show));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// The way on.
    Main,
    Good,
    Danger,
    Plain,
    /// A tab that is not open.
    Dormant,
    /// It can be pressed, to be refused.
    Unavailable,
}

impl Style {
    fn face(self) -> Color {
        match self {
            Self::Main => ORANGE,
            Self::Good => GRASS,
            Self::Danger => RED,
            Self::Plain => CREAM,
            Self::Dormant => BARN_SHADE,
            Self::Unavailable => TAN,
        }
    }
}

pub(crate) struct Tab {
    pub(crate) action: Action,
    pub(crate) icon: &'static str,
    pub(crate) label: String,
    pub(crate) open: bool,
    pub(crate) badge: Option<String>,
}

impl Ui<'_> {
    /// Makes this node pressable.
    pub(crate) fn control(self, action: Action) -> Self {
        let control = Control {
            action,
            role: Role::Plain,
            layer: self.origin.layer,
        };
        self.insert((control, Outline::new(px(4), px(2), Color::NONE)))
    }

    /// Enter presses this control until the focus is moved.
    pub(crate) fn main(self) -> Self {
        self.role(Role::Main)
    }

    /// Esc and Back press this control.
    pub(crate) fn way_back(self) -> Self {
        let is_main = self
            .world
            .get::<Control>(self.entity)
            .is_some_and(|control| control.role == Role::Main);
        self.role(if is_main {
            Role::MainAndBack
        } else {
            Role::Back
        })
    }

    fn role(self, role: Role) -> Self {
        if let Some(mut control) = self.world.get_mut::<Control>(self.entity) {
            control.role = role;
        }
        self
    }

    /// A chunky button with a lip, round whatever `face` draws.
    pub(crate) fn button_with(
        &mut self,
        action: Action,
        style: Style,
        face: impl FnOnce(&mut Ui),
    ) -> Ui<'_> {
        let least = px(self.kit.viewport.target());
        let lip = if style == Style::Plain {
            TAN
        } else {
            style.face().mix(&INK, 0.3)
        };
        let button = self
            .child()
            .control(action)
            .fill(lip)
            .round(15.0)
            .border(3.0, INK)
            .rigid();
        button
            .node(|node| {
                (node.min_width, node.min_height, node.padding.bottom) = (least, least, px(5))
            })
            .with(|ui| {
                let top = ui
                    .row(9.0)
                    .centred()
                    .fill(style.face())
                    .round(12.0)
                    .pad(7.0, 3.0);
                top.node(|node| node.flex_grow = 1.0).with(face);
            })
    }

    /// A button's words, in the colours of its style.
    pub(crate) fn label(&mut self, text: impl Into<String>, style: Style, size: f32) -> Ui<'_> {
        let label = self
            .title(text, size)
            .text_centred()
            .node(|node| node.margin = UiRect::horizontal(px(4)));
        match style {
            Style::Main | Style::Good | Style::Danger => label.outlined(WHITE, size / 10.0),
            Style::Dormant => label.color(CREAM),
            Style::Unavailable => label.color(FADED_INK),
            Style::Plain => label,
        }
    }

    pub(crate) fn button(
        &mut self,
        action: Action,
        style: Style,
        icon: Option<&str>,
        key: &str,
    ) -> Ui<'_> {
        let text = self.kit.words.get(key);
        self.button_with(action, style, |ui| {
            if let Some(icon) = icon {
                ui.icon(icon, 28.0);
            }
            ui.label(text, style, 20.0);
        })
    }

    /// The large button that leads on from a screen.
    pub(crate) fn main_button(&mut self, action: Action, key: &str) -> Ui<'_> {
        let (text, compact) = (self.kit.words.get(key), self.kit.viewport.is_compact());
        let button = self.button_with(action, Style::Main, |ui| {
            ui.label(text, Style::Main, if compact { 24.0 } else { 29.0 })
                .node(|node| node.margin = UiRect::horizontal(px(14)));
        });
        button
            .main()
            .node(|node| node.min_height = px(if compact { 60 } else { 68 }))
    }

    pub(crate) fn icon_button(&mut self, action: Action, icon: &str) -> Ui<'_> {
        self.button_with(action, Style::Plain, |ui| {
            ui.icon(icon, 24.0);
        })
    }

    /// Where there is little room, only the open tab has its name.
    pub(crate) fn tabs(&mut self, tabs: impl IntoIterator<Item = Tab>, all_named: bool) -> Ui<'_> {
        self.row(12.0).with(|ui| {
            for Tab {
                action,
                icon,
                label,
                open,
                badge,
            } in tabs
            {
                let style = if open { Style::Plain } else { Style::Dormant };
                let button = ui.button_with(action, style, |ui| {
                    ui.icon(icon, 30.0);
                    if open || all_named {
                        ui.label(label, style, 20.0)
                            .one_line()
                            .node(|node| node.margin.right = px(12));
                    }
                });
                let mut button = button.role(Role::Tab { open });
                if let Some(badge) = badge {
                    button.badge(&badge);
                }
            }
        })
    }

    /// Says its state in words too.
    pub(crate) fn switch(&mut self, action: Action, on: bool) -> Ui<'_> {
        let (word, target) = (
            self.kit
                .words
                .get(if on { "setting-on" } else { "setting-off" }),
            self.kit.viewport.target(),
        );
        let mut row = self
            .row(10.0)
            .control(action)
            .round(14.0)
            .height(target)
            .pad(6.0, 0.0)
            .rigid();
        row.note(word).one_line();
        let track = row
            .row(0.0)
            .size(Vec2::new(60.0, 32.0))
            .round(16.0)
            .border(3.0, INK)
            .fill(if on { LEAF } else { TAN });
        let mut track = track.justify(if on {
            JustifyContent::End
        } else {
            JustifyContent::Start
        });
        track
            .child()
            .size(Vec2::splat(26.0))
            .round(13.0)
            .fill(CREAM)
            .border(2.0, INK);
        row
    }

    pub(crate) fn slider(&mut self, action: Action, share: f32) -> Ui<'_> {
        let target = self.kit.viewport.target();
        self.column(0.0)
            .justify(JustifyContent::Center)
            .control(action)
            .role(Role::Slider)
            .round(14.0)
            .height(target)
            .with(|ui| {
                let inset = px(Control::SLIDER_INSET);
                let mut track = ui
                    .column(0.0)
                    .node(|node| node.margin = UiRect::horizontal(inset));
                track.bar(SKY, 16.0, move |_| share.into());
                let knob = track
                    .child()
                    .size(Vec2::splat(28.0))
                    .placed(Vec2::ZERO)
                    .round(14.0)
                    .fill(CREAM)
                    .border(3.0, INK);
                knob.node(|node| node.left = percent(100.0 * share));
            })
    }

    /// A value between two arrows.
    pub(crate) fn stepper(&mut self, [down, up]: [Action; 2], value: String) -> Ui<'_> {
        self.row(4.0).with(|ui| {
            ui.icon_button(down, "icons/chevron_left");
            ui.row(0.0)
                .centred()
                .grow()
                .height(36.0)
                .round(10.0)
                .fill(STRAW)
                .bold(value, 17.0)
                .one_line();
            ui.icon_button(up, "icons/chevron_right");
        })
    }
}

fn answer(
    mut controls: Query<(&Control, &mut UiTransform, &mut Outline, &ComputedNode)>,
    focus: Res<Focus>,
    time: Res<Time>,
) {
    for (control, mut transform, mut outline, node) in &mut controls {
        let is = |action: Option<Action>| {
            action == Some(control.action) && focus.layer == Some(control.layer)
        };
        let growth = match control.role {
            Role::Slider => 0.0,
            _ if is(focus.held()) => -4.0,
            _ if is(focus.hovered) => 6.0,
            _ => 0.0,
        };
        // By a few units, however wide the control is.
        let goal = 1.0 + growth / (node.size.max_element() * node.inverse_scale_factor).max(60.0);
        let scale = transform
            .scale
            .x
            .lerp(goal, 1.0 - (-25.0 * time.delta_secs()).exp());
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(
            if (scale - goal).abs() < 2e-3 {
                goal
            } else {
                scale
            },
        )));

        let color = if is(focus.ring()) { SKY } else { Color::NONE };
        if outline.color != color {
            outline.color = color;
        }
    }
}
