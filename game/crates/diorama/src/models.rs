//! A file of `game/assets/ranch/models`. `docs/ranch-levels.md` describes it.

use std::collections::BTreeMap;

use glam::{Affine3A, EulerRot, Quat, Vec3};
use serde::Deserialize;
use weeding::Rgb;

use crate::mesh::{INK, lit};
use crate::solids::Solid;
use crate::{Mesh, Vertex};

/// In metres.
const OUTLINE: f32 = 0.008;
/// Past this, a model surely uses itself.
const MAX_DEPTH: u32 = 12;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Models {
    #[serde(skip)]
    file: String,
    colors: BTreeMap<String, Rgb>,
    models: BTreeMap<String, Vec<Piece>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Piece {
    #[serde(deserialize_with = "ranch::layout::three")]
    r#box: Option<[f32; 3]>,
    #[serde(deserialize_with = "ranch::layout::three")]
    tube: Option<[f32; 3]>,
    #[serde(deserialize_with = "ranch::layout::three")]
    ball: Option<[f32; 3]>,
    r#use: Option<String>,
    #[serde(deserialize_with = "ranch::layout::three")]
    at: [f32; 3],
    #[serde(deserialize_with = "ranch::layout::three")]
    turn: [f32; 3],
    scale: Option<f32>,
    color: Option<String>,
    sides: Option<u32>,
    copies: Option<u32>,
    #[serde(deserialize_with = "ranch::layout::three")]
    step: [f32; 3],
    mirror: bool,
    glow: bool,
    plain: bool,
}

/// What a piece takes from the one that uses it.
#[derive(Clone, Copy)]
struct Setting {
    place: Affine3A,
    tint: Vec3,
    is_plain: bool,
    depth: u32,
}

impl Models {
    /// By the file's name, such as `cast`.
    pub fn built_in(name: &str) -> Result<Self, String> {
        let file = format!("game/assets/ranch/models/{name}.toml");
        let text = content::ranch(&format!("models/{name}")).unwrap_or_default();
        let models = toml::from_str(text).map_err(|error| format!("{file}: {error}"))?;
        Ok(Self { file, ..models })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.models.keys().map(String::as_str)
    }

    pub fn mesh(&self, name: &str) -> Result<Mesh, String> {
        self.mesh_at(name, Affine3A::IDENTITY)
    }

    /// A left hand, from a right one.
    pub fn mirrored(&self, name: &str) -> Result<Mesh, String> {
        self.mesh_at(name, Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0)))
    }

    /// The models that a figure is made of, each with its joint.
    pub fn parts(&self, figure: &str) -> Vec<(String, Vec3)> {
        let pieces = self.models.get(figure).into_iter().flatten();
        pieces
            .filter_map(|piece| Some((piece.r#use.clone()?, piece.at.into())))
            .collect()
    }

    pub(crate) fn mesh_at(&self, name: &str, place: Affine3A) -> Result<Mesh, String> {
        let mut mesh = Mesh::default();
        self.draw(
            name,
            Setting {
                place,
                tint: Vec3::splat(255.0),
                is_plain: false,
                depth: 0,
            },
            &mut mesh,
        )?;
        mesh.faces.shrink_to_fit();
        mesh.outlines.shrink_to_fit();
        Ok(mesh)
    }

    pub(crate) fn color(&self, name: &str) -> Result<Vec3, String> {
        let Rgb(channels) = self
            .colors
            .get(name)
            .ok_or_else(|| format!("{}: there is no colour `{name}`", self.file))?;
        Ok(channels.map(f32::from).into())
    }

    fn draw(&self, name: &str, outer: Setting, mesh: &mut Mesh) -> Result<(), String> {
        let fault = |cause: &str| format!("{}: the model `{name}` {cause}", self.file);
        if outer.depth > MAX_DEPTH {
            return Err(fault("uses itself"));
        }
        for piece in self.models.get(name).ok_or_else(|| fault("is not there"))? {
            let tint = piece
                .color
                .as_deref()
                .filter(|&color| color != "tint")
                .map_or(Ok(outer.tint), |color| self.color(color))?;
            let sides = piece.sides.unwrap_or(8).clamp(3, 32);
            for place in piece.places() {
                let setting = Setting {
                    place: outer.place * place,
                    tint,
                    is_plain: outer.is_plain || piece.plain,
                    depth: outer.depth + 1,
                };
                match (piece.r#box, piece.tube, piece.ball, &piece.r#use) {
                    (Some(size), None, None, None) => {
                        cast(Solid::Box(size.into()), setting, piece.glow, mesh);
                    }
                    (None, Some(size), None, None) => {
                        cast(Solid::Tube(size.into(), sides), setting, piece.glow, mesh);
                    }
                    (None, None, Some(radii), None) => {
                        cast(Solid::Ball(radii.into(), sides), setting, piece.glow, mesh);
                    }
                    (None, None, None, Some(inner)) => self.draw(inner, setting, mesh)?,
                    _ => {
                        return Err(fault(
                            "has a piece that is not just one of box, tube, ball and use",
                        ));
                    }
                }
            }
        }
        Ok(())
    }
}

impl Piece {
    fn places(&self) -> impl Iterator<Item = Affine3A> {
        let [x, y, z] = self.turn.map(f32::to_radians);
        let scale = Vec3::splat(self.scale.unwrap_or(1.0));
        let turn = Quat::from_euler(EulerRot::YXZ, y, x, z);
        (0..self.copies.unwrap_or(1).min(200)).flat_map(move |copy| {
            let at = Vec3::from(self.at) + Vec3::from(self.step) * copy as f32;
            let place = Affine3A::from_scale_rotation_translation(scale, turn, at);
            [
                Some(place),
                self.mirror
                    .then(|| Affine3A::from_scale(Vec3::new(-1.0, 1.0, 1.0)) * place),
            ]
            .into_iter()
            .flatten()
        })
    }
}

fn cast(
    solid: Solid,
    Setting {
        place,
        tint,
        is_plain,
        ..
    }: Setting,
    glows: bool,
    mesh: &mut Mesh,
) {
    let is_mirrored = place.matrix3.determinant() < 0.0;
    let placed = |[a, b, c]: [Vec3; 3], reverse: bool| {
        if reverse { [c, b, a] } else { [a, b, c] }.map(|it| place.transform_point3(it))
    };
    for triangle in solid.triangles(0.0) {
        let [a, b, c] = placed(triangle, is_mirrored);
        let color = if glows {
            tint
        } else {
            lit(tint, (b - a).cross(c - a).normalize_or_zero())
        };
        mesh.add([a, b, c].map(|at| Vertex { at, color }));
    }
    if !is_plain {
        let rim = solid
            .triangles(OUTLINE / place.matrix3.x_axis.length().max(0.01))
            .into_iter();
        mesh.outlines.extend(
            rim.flat_map(|it| placed(it, !is_mirrored))
                .map(|at| Vertex { at, color: INK }),
        );
    }
}
