//! Draws a [`DrawList`](super::DrawList) into the frame, before the sprites and the interface.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::core_pipeline::{Core2d, Core2dSystems};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::extract_resource::ExtractResourcePlugin;
use bevy::render::render_resource::*;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderContext, RenderDevice, ViewQuery,
};
use bevy::render::view::ViewTarget;
use diorama::Mesh;

use super::Solids;
use crate::core::Host;

pub(super) fn plugin(app: &mut App) {
    let host = *app.world().resource::<Host>();
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render
            .insert_resource(host)
            .add_systems(Core2d, draw.in_set(Core2dSystems::Prepass));
        app.add_plugins(ExtractResourcePlugin::<Solids>::default());
    }
}

const DEPTH: TextureFormat = TextureFormat::Depth32Float;
/// A place and a colour; and a matrix and a tint.
const VERTEX_BYTES: u64 = 16;
const INSTANCE_BYTES: u64 = 80;

#[derive(Default)]
struct Kept {
    target: Option<Target>,
    /// By the mesh's address, which holding it keeps from being used again.
    meshes: BTreeMap<usize, (Arc<Mesh>, Buffer)>,
}

struct Target {
    /// The frame's size and format, and the samples to a pixel.
    shape: (Extent3d, TextureFormat, u32),
    pipeline: RenderPipeline,
    depth: TextureView,
    /// Where there is more than one sample.
    samples: Option<TextureView>,
}

fn draw(
    view: ViewQuery<&ViewTarget>,
    (solids, device, adapter, about, host): (
        Res<Solids>,
        Res<RenderDevice>,
        Res<RenderAdapter>,
        Res<RenderAdapterInfo>,
        Res<Host>,
    ),
    mut kept: Local<Kept>,
    mut context: RenderContext,
) {
    let (Some(shot), Kept { target, meshes }) = (&solids.0, &mut *kept) else {
        return *kept = default();
    };
    let frame = view.into_inner();
    let is_software = *host == Host::Live && format!("{:?}", about.device_type) == "Cpu";
    let allows = |format, flags| {
        let features = adapter.get_texture_format_features(format);
        features.flags.contains(flags)
    };
    let four = TextureFormatFeatureFlags::MULTISAMPLE_X4;
    let resolved = four | TextureFormatFeatureFlags::MULTISAMPLE_RESOLVE;
    let can_smooth = allows(frame.main_texture_format(), resolved) && allows(DEPTH, four);
    let shape = (
        frame.main_texture().size(),
        frame.main_texture_format(),
        if shot.may_smooth && can_smooth && !is_software {
            4
        } else {
            1
        },
    );
    target.take_if(|target| target.shape != shape);
    let target = target.get_or_insert_with(|| Target::new(&device, shape));
    meshes.retain(|_, (mesh, _)| Arc::strong_count(mesh) > 1);

    let buffer = |contents: &[u8]| {
        device.create_buffer_with_data(&BufferInitDescriptor {
            label: None,
            contents,
            usage: BufferUsages::VERTEX,
        })
    };
    let gamma = if shape.1.is_srgb() { 2.2 } else { 1.0 };
    let mut instances = Vec::new();
    for draw in &shot.draws {
        meshes
            .entry(Arc::as_ptr(&draw.mesh).addr())
            .or_insert_with(|| (draw.mesh.clone(), buffer(&draw.mesh.bytes())));
        let numbers = draw
            .clip_from_model
            .to_cols_array()
            .into_iter()
            .chain(draw.tint.extend(gamma).to_array());
        instances.extend(numbers.flat_map(f32::to_le_bytes));
    }
    let instances = buffer(&instances);

    let resolved = frame.main_texture_view();
    let is_smoothed = target.samples.is_some();
    let mut pass = context
        .command_encoder()
        .begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(RenderPassColorAttachment {
                view: target.samples.as_ref().unwrap_or(resolved),
                depth_slice: None,
                resolve_target: is_smoothed.then_some(resolved),
                ops: Operations {
                    load: LoadOp::Clear(shot.sky.to_linear().into()),
                    store: if is_smoothed {
                        StoreOp::Discard
                    } else {
                        StoreOp::Store
                    },
                },
            })],
            depth_stencil_attachment: Some(RenderPassDepthStencilAttachment {
                view: &target.depth,
                depth_ops: Some(Operations {
                    load: LoadOp::Clear(0.0),
                    store: StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..default()
        });
    pass.set_pipeline(&target.pipeline);
    for (index, draw) in (0..).zip(&shot.draws) {
        let faces = draw.mesh.faces.len() as u32;
        let outlines = draw.mesh.outlines.len() as u32;
        pass.set_vertex_buffer(0, *meshes[&Arc::as_ptr(&draw.mesh).addr()].1.slice(..));
        // By an offset, since WebGL has no first instance.
        pass.set_vertex_buffer(1, *instances.slice(index * INSTANCE_BYTES..));
        pass.draw(
            if draw.is_outline {
                faces..faces + outlines
            } else {
                0..faces
            },
            0..1,
        );
    }
}

impl Target {
    fn new(
        device: &RenderDevice,
        shape @ (size, format, sample_count): (Extent3d, TextureFormat, u32),
    ) -> Self {
        let attachment = |format| {
            let dimension = TextureDimension::D2;
            let usage = TextureUsages::RENDER_ATTACHMENT;
            let texture = TextureDescriptor {
                label: None,
                size,
                mip_level_count: 1,
                sample_count,
                dimension,
                format,
                usage,
                view_formats: &[],
            };
            device.create_texture(&texture).create_view(&default())
        };
        let source = ShaderSource::Wgsl(include_str!("solid.wgsl").into());
        let module = &device.create_and_validate_shader_module(ShaderModuleDescriptor {
            label: None,
            source,
        });
        let attribute = |shader_location, format, offset| VertexAttribute {
            format,
            offset,
            shader_location,
        };
        let own = [
            attribute(0, VertexFormat::Float32x3, 0),
            attribute(1, VertexFormat::Unorm8x4, 12),
        ];
        let shared = [0, 1, 2, 3, 4]
            .map(|column| attribute(2 + column, VertexFormat::Float32x4, 16 * u64::from(column)));
        let buffers = &[
            RawVertexBufferLayout {
                array_stride: VERTEX_BYTES,
                step_mode: VertexStepMode::Vertex,
                attributes: &own,
            },
            RawVertexBufferLayout {
                array_stride: INSTANCE_BYTES,
                step_mode: VertexStepMode::Instance,
                attributes: &shared,
            },
        ];
        let pipeline = device.create_render_pipeline(&RawRenderPipelineDescriptor {
            label: Some("solids"),
            layout: None,
            vertex: RawVertexState {
                module,
                entry_point: Some("vertex"),
                compilation_options: default(),
                buffers,
            },
            fragment: Some(RawFragmentState {
                module,
                entry_point: Some("fragment"),
                compilation_options: default(),
                targets: &[Some(format.into())],
            }),
            primitive: PrimitiveState {
                cull_mode: Some(Face::Back),
                ..default()
            },
            depth_stencil: Some(DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(CompareFunction::Greater),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState {
                count: sample_count,
                ..default()
            },
            multiview_mask: None,
            cache: None,
        });
        Self {
            shape,
            pipeline,
            depth: attachment(DEPTH),
            samples: (sample_count > 1).then(|| attachment(format)),
        }
    }
}
