//! Takes a node out of the flow.

use bevy::prelude::*;

use super::builder::Ui;
use crate::graphics::theme::Length;

#[derive(Clone, Copy)]
pub(crate) enum Corner {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edges {
    All,
    AllButBottom,
}

impl Ui<'_> {
    /// Out of the flow, at these distances from the parent's edges.
    pub(crate) fn pinned(
        self,
        UiRect {
            left,
            right,
            top,
            bottom,
        }: UiRect,
    ) -> Self {
        self.node(|node| {
            node.position_type = PositionType::Absolute;
            (node.left, node.right, node.top, node.bottom) = (left, right, top, bottom);
        })
    }

    /// Reaches past the safe area to the window's edges, for a background.
    pub(crate) fn bleeding(self, edges: Edges) -> Self {
        let outward = self.data.viewport.insets(-1.0);
        self.pinned(UiRect {
            bottom: if edges == Edges::All {
                outward.bottom
            } else {
                px(0)
            },
            ..outward
        })
    }

    /// Out of the flow, with its centre this far from the parent's. It needs a size first.
    pub(crate) fn placed(self, offset: Vec2) -> Self {
        self.pinned(UiRect {
            left: percent(50),
            top: percent(50),
            ..UiRect::AUTO
        })
        .node(|node| {
            let half = |side| {
                if let Val::Px(side) = side {
                    side / 2.0
                } else {
                    0.0
                }
            };
            node.margin = UiRect {
                left: px(offset.x - half(node.width)),
                top: px(offset.y - half(node.height)),
                ..UiRect::ZERO
            };
        })
    }

    /// In a corner of its parent, this far from both edges.
    pub(crate) fn in_corner(self, corner: Corner, margin: impl Into<Length>) -> Self {
        let margin = self.px(margin);
        self.pinned(match corner {
            Corner::TopLeft => UiRect {
                top: margin,
                left: margin,
                ..UiRect::AUTO
            },
            Corner::TopRight => UiRect {
                top: margin,
                right: margin,
                ..UiRect::AUTO
            },
            Corner::BottomLeft => UiRect {
                bottom: margin,
                left: margin,
                ..UiRect::AUTO
            },
            Corner::BottomRight => UiRect {
                bottom: margin,
                right: margin,
                ..UiRect::AUTO
            },
        })
    }

    /// As wide as its parent, this far below its top.
    pub(crate) fn along_top(self, margin: impl Into<Length>) -> Self {
        let top = self.px(margin);
        self.pinned(UiRect {
            top,
            bottom: Val::Auto,
            ..UiRect::ZERO
        })
    }

    /// As wide as its parent, this far above its bottom.
    pub(crate) fn along_bottom(self, margin: impl Into<Length>) -> Self {
        let bottom = self.px(margin);
        self.pinned(UiRect {
            bottom,
            top: Val::Auto,
            ..UiRect::ZERO
        })
    }
}
