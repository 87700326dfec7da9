//! Builds nodes. Sizes are interface units.

use bevy::prelude::*;
use save::Settings;
use weeding::Farm;

use super::Fonts;
use super::binding::revision;
use crate::graphics::theme::Length;
use crate::graphics::{Layer, Sprites};
use crate::services::locale::Words;
use crate::services::viewport::{CROPPED_ROOM, Viewport};
use crate::state::{Prefs, Rules, Story};

/// What drawing reads, copied so that the world is free to be built in.
pub(crate) struct ViewData {
    pub(crate) words: Words,
    pub(crate) rules: Rules,
    pub(crate) farm: Farm,
    pub(crate) prefs: Settings,
    pub(crate) viewport: Viewport,
    pub(crate) sprites: Sprites,
    pub(super) fonts: Fonts,
}

impl ViewData {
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

/// Where a node belongs: in which layer, of a view that opened when.
#[derive(Clone, Copy)]
pub(super) struct Origin {
    pub(super) layer: Layer,
    pub(super) opened_at: f32,
}

/// One node. Methods on `&mut self` add a child and return it; those on `self` change the node.
pub(crate) struct Ui<'a> {
    pub(crate) world: &'a mut World,
    pub(crate) data: &'a ViewData,
    pub(super) entity: Entity,
    pub(super) origin: Origin,
}

/// Fills the safe area with what `draw` builds, again whenever the texts, the art, the tuning or
/// the layout change.
pub(crate) fn view(world: &mut World, layer: Layer, scope: impl Bundle, draw: fn(&mut Ui)) {
    let entity = world.spawn((Node::default(), layer.z(), scope)).id();
    let data = ViewData::of(world);
    let origin = Origin {
        layer,
        opened_at: world.resource::<Time>().elapsed_secs(),
    };
    let root = Ui {
        world,
        data: &data,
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
                min_width: px(CROPPED_ROOM.x),
                min_height: px(CROPPED_ROOM.y),
                ..default()
            });
        },
    );
    let sources = |world: &World| {
        [
            revision::<Words>(world),
            revision::<Sprites>(world),
            revision::<Rules>(world),
        ]
    };
    root.follow(
        move |world| (sources(world), *world.resource::<Viewport>()),
        move |ui, _| draw(ui),
    );
}

impl Ui<'_> {
    /// On this screen, compact or not.
    pub(crate) fn units(&self, length: impl Into<Length>) -> f32 {
        length.into().resolve(&self.data.viewport)
    }

    pub(crate) fn px(&self, length: impl Into<Length>) -> Val {
        px(self.units(length))
    }

    pub(crate) fn child(&mut self) -> Ui<'_> {
        let entity = self
            .world
            .spawn((Node::default(), ChildOf(self.entity)))
            .id();
        Ui {
            world: self.world,
            data: self.data,
            entity,
            origin: self.origin,
        }
    }

    pub(crate) fn row(&mut self, gap: impl Into<Length>) -> Ui<'_> {
        self.child().as_row(gap)
    }

    pub(crate) fn column(&mut self, gap: impl Into<Length>) -> Ui<'_> {
        self.child().as_column(gap)
    }

    /// Equal columns, as many rows as it takes.
    pub(crate) fn grid(&mut self, columns: u16, gap: impl Into<Length>) -> Ui<'_> {
        let gap = self.px(gap);
        self.child().node(|node| {
            node.display = Display::Grid;
            node.grid_template_columns = RepeatedGridTrack::flex(columns, 1.0);
            node.row_gap = gap;
            node.column_gap = gap;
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
    pub(crate) fn as_row(self, gap: impl Into<Length>) -> Self {
        self.set(gap, |node| &mut node.column_gap)
            .node(|node| node.flex_direction = FlexDirection::Row)
            .align(AlignItems::Center)
    }

    #[expect(clippy::wrong_self_convention, reason = "it reads as the node's role")]
    pub(crate) fn as_column(self, gap: impl Into<Length>) -> Self {
        self.set(gap, |node| &mut node.row_gap)
            .node(|node| node.flex_direction = FlexDirection::Column)
            .align(AlignItems::Stretch)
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

    /// Takes the spare room on top of what it holds.
    pub(crate) fn stretching(self) -> Self {
        self.node(|node| node.flex_grow = 1.0)
    }

    /// Hides whatever does not fit in it.
    pub(crate) fn clipping(self) -> Self {
        self.node(|node| node.overflow = Overflow::clip())
    }

    pub(crate) fn rigid(self) -> Self {
        self.node(|node| node.flex_shrink = 0.0)
    }

    fn set(self, length: impl Into<Length>, field: fn(&mut Node) -> &mut Val) -> Self {
        let value = self.px(length);
        self.node(|node| *field(node) = value)
    }

    pub(crate) fn width(self, length: impl Into<Length>) -> Self {
        self.set(length, |node| &mut node.width).rigid()
    }

    pub(crate) fn height(self, length: impl Into<Length>) -> Self {
        self.set(length, |node| &mut node.height)
    }

    pub(crate) fn min_width(self, length: impl Into<Length>) -> Self {
        self.set(length, |node| &mut node.min_width)
    }

    pub(crate) fn min_height(self, length: impl Into<Length>) -> Self {
        self.set(length, |node| &mut node.min_height)
    }

    pub(crate) fn margin_top(self, length: impl Into<Length>) -> Self {
        self.set(length, |node| &mut node.margin.top)
    }

    pub(crate) fn margin_right(self, length: impl Into<Length>) -> Self {
        self.set(length, |node| &mut node.margin.right)
    }

    pub(crate) fn margin_bottom(self, length: impl Into<Length>) -> Self {
        self.set(length, |node| &mut node.margin.bottom)
    }

    pub(crate) fn margin_sides(self, length: impl Into<Length>) -> Self {
        let margin = UiRect::horizontal(self.px(length));
        self.node(|node| node.margin = margin)
    }

    /// A thicker border along the bottom. It goes after [`Ui::border`].
    pub(crate) fn lip(self, length: impl Into<Length>) -> Self {
        self.set(length, |node| &mut node.border.bottom)
    }

    pub(crate) fn square(self, side: impl Into<Length>) -> Self {
        let side = side.into();
        self.width(side).height(side)
    }

    pub(crate) fn size(self, size: Vec2) -> Self {
        self.width(size.x).height(size.y)
    }

    pub(crate) fn pad(self, x: impl Into<Length>, y: impl Into<Length>) -> Self {
        let padding = UiRect::axes(self.px(x), self.px(y));
        self.node(|node| node.padding = padding)
    }

    pub(crate) fn fill(self, color: Color) -> Self {
        self.insert(BackgroundColor(color))
    }

    pub(crate) fn round(self, radius: impl Into<Length>) -> Self {
        let radius = BorderRadius::all(self.px(radius));
        self.node(|node| node.border_radius = radius)
    }

    pub(crate) fn border(self, width: impl Into<Length>, color: Color) -> Self {
        let border = UiRect::all(self.px(width));
        self.node(|node| node.border = border)
            .insert(BorderColor::all(color))
    }

    /// When this node's view opened, on the game's clock.
    pub(crate) fn opened_at(&self) -> f32 {
        self.origin.opened_at
    }
}
