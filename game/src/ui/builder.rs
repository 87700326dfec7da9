//! Builds nodes. Sizes are interface units.

use bevy::prelude::*;
use save::Settings;
use weeding::Farm;

use super::{Fonts, Layer, revision};
use crate::locale::Words;
use crate::look::Sprites;
use crate::profile::{Prefs, Rules, Story};
use crate::viewport::Viewport;

/// What drawing reads, copied so that the world is free to be built in.
pub(crate) struct Kit {
    pub(crate) words: Words,
    pub(crate) rules: Rules,
    pub(crate) farm: Farm,
    pub(crate) prefs: Settings,
    pub(crate) viewport: Viewport,
    pub(crate) sprites: Sprites,
    pub(super) fonts: Fonts,
}

impl Kit {
    pub(super) fn of(world: &World) -> Self {
        Self {
            words: world.resource::<Words>().clone(),
            rules: world.resource::<Rules>().clone(),
            farm: world.resource::<Story>().0.clone(),
            prefs: world.resource::<Prefs>().0.clone(),
            viewport: *world.resource(),
            sprites: world.resource::<Sprites>().clone(),
            fonts: world.resource::<Fonts>().clone(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Edges {
    All,
    AllButBottom,
}

/// Where a node belongs: in which layer, of a view that opened when.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) layer: Layer,
    pub(super) opened_at: f32,
}

/// One node. Methods on `&mut self` add a child and return it; those on `self` change the node.
pub(crate) struct Ui<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) kit: &'a Kit,
    pub(super) entity: Entity,
    pub(super) origin: Origin,
}

/// Fills the safe area with what `draw` builds, again whenever the language or the layout changes.
pub(crate) fn view(world: &mut World, layer: Layer, scope: impl Bundle, draw: fn(&mut Ui)) {
    let entity = world.spawn((Node::default(), layer.z(), scope)).id();
    let (kit, origin) = (
        Kit::of(world),
        Origin {
            layer,
            opened_at: world.resource::<Time>().elapsed_secs(),
        },
    );
    let root = Ui {
        world,
        kit: &kit,
        entity,
        origin,
    }
    .bind(
        |world| world.resource::<Viewport>().insets(1.0),
        |&UiRect {
             left,
             right,
             top,
             bottom,
         },
         root| {
            root.insert(Node {
                position_type: PositionType::Absolute,
                left,
                right,
                top,
                bottom,
                ..default()
            });
        },
    );
    root.follow(
        |world| (revision::<Words>(world), *world.resource::<Viewport>()),
        move |ui, _| draw(ui),
    );
}

impl Ui<'_> {
    pub(crate) fn child(&mut self) -> Ui<'_> {
        let entity = self
            .world
            .spawn((Node::default(), ChildOf(self.entity)))
            .id();
        Ui {
            world: self.world,
            kit: self.kit,
            entity,
            origin: self.origin,
        }
    }

    pub(crate) fn row(&mut self, gap: f32) -> Ui<'_> {
        self.child().as_row(gap)
    }

    pub(crate) fn column(&mut self, gap: f32) -> Ui<'_> {
        self.child().as_column(gap)
    }

    /// Equal columns, as many rows as it takes.
    pub(crate) fn grid(&mut self, columns: u16, gap: f32) -> Ui<'_> {
        self.child().node(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
            (node.row_gap, node.column_gap) = (px(gap), px(gap));
        })
    }

    /// Pushes its neighbours apart.
    pub(crate) fn spacer(&mut self) {
        self.child().grow();
    }

    /// A child that covers this node.
    pub(crate) fn cover(&mut self) -> Ui<'_> {
        self.child().pinned(UiRect::ZERO)
    }

    pub(crate) fn with(mut self, build: impl FnOnce(&mut Ui)) -> Self {
        build(&mut self);
        self
    }

    pub(crate) fn insert(self, bundle: impl Bundle) -> Self {
        self.world.entity_mut(self.entity).insert(bundle);
        self
    }

    pub(crate) fn node(self, change: impl FnOnce(&mut Node)) -> Self {
        change(
            &mut self
                .world
                .get_mut::<Node>(self.entity)
                .expect("every part of the interface is a node"),
        );
        self
    }

    #[expect(clippy::wrong_self_convention, reason = "it reads as the node's role")]
    pub(crate) fn as_row(self, gap: f32) -> Self {
        self.node(|node| {
            (node.flex_direction, node.align_items, node.column_gap) =
                (FlexDirection::Row, AlignItems::Center, px(gap));
        })
    }

    #[expect(clippy::wrong_self_convention, reason = "it reads as the node's role")]
    pub(crate) fn as_column(self, gap: f32) -> Self {
        self.node(|node| {
            (node.flex_direction, node.align_items, node.row_gap) =
                (FlexDirection::Column, AlignItems::Stretch, px(gap));
        })
    }

    /// Centres the children both ways.
    pub(crate) fn centred(self) -> Self {
        self.align(AlignItems::Center)
            .justify(JustifyContent::Center)
    }

    pub(crate) fn align(self, across: AlignItems) -> Self {
        self.node(|node| node.align_items = across)
    }

    pub(crate) fn justify(self, along: JustifyContent) -> Self {
        self.node(|node| node.justify_content = along)
    }

    pub(crate) fn wrapping(self) -> Self {
        self.node(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, node.column_gap))
    }

    /// Takes an equal share of the spare room, whatever it holds.
    pub(crate) fn grow(self) -> Self {
        self.node(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0)))
            .yielding()
    }

    /// May be squeezed below what it holds, so that a scroll area inside it can scroll.
    pub(crate) fn yielding(self) -> Self {
        // Bevy would take a text's least size for its whole size.
        if self.world.get::<Text>(self.entity).is_some() {
            return self;
        }
        self.node(|node| {
            node.flex_shrink = 1.0;
            for least in [&mut node.min_width, &mut node.min_height] {
                if *least == Val::Auto {
                    *least = px(0);
                }
            }
        })
    }

    pub(crate) fn rigid(self) -> Self {
        self.node(|node| node.flex_shrink = 0.0)
    }

    pub(crate) fn width(self, width: f32) -> Self {
        self.node(|node| node.width = px(width)).rigid()
    }

    pub(crate) fn height(self, height: f32) -> Self {
        self.node(|node| node.height = px(height))
    }

    pub(crate) fn size(self, size: Vec2) -> Self {
        self.width(size.x).height(size.y)
    }

    pub(crate) fn pad(self, x: f32, y: f32) -> Self {
        self.node(|node| node.padding = UiRect::axes(px(x), px(y)))
    }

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
            (
                node.position_type,
                node.left,
                node.right,
                node.top,
                node.bottom,
            ) = (PositionType::Absolute, left, right, top, bottom);
        })
    }

    /// Reaches past the safe area to the window's edges, for a background.
    pub(crate) fn bleeding(self, edges: Edges) -> Self {
        let outward = self.kit.viewport.insets(-1.0);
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

    pub(crate) fn fill(self, color: Color) -> Self {
        self.insert(BackgroundColor(color))
    }

    pub(crate) fn round(self, radius: f32) -> Self {
        self.node(|node| node.border_radius = BorderRadius::all(px(radius)))
    }

    pub(crate) fn border(self, width: f32, color: Color) -> Self {
        self.node(|node| node.border = UiRect::all(px(width)))
            .insert(BorderColor::all(color))
    }

    /// When this node's view opened, on the game's clock.
    pub(crate) fn opened_at(&self) -> f32 {
        self.origin.opened_at
    }
}
