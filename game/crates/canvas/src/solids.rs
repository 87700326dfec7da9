//! The pass that draws three dimensions, before everything flat.

use std::collections::BTreeMap;
use std::sync::Arc;

use diorama::Mesh;
use glam::{Mat4, UVec2, Vec3};
use wgpu::util::DeviceExt;
use wgpu::{LoadOp, StoreOp, TextureFormat, TextureView, VertexAttribute, vertex_attr_array};

use crate::device::{Gpu, clear_color};
use crate::flat::packed;
use crate::stream::Stream;
use crate::texture::{size_of_view, texture_descriptor};

const DEPTH: TextureFormat = TextureFormat::Depth32Float;
/// A place and a colour; and a matrix and a tint.
const VERTEX: &[VertexAttribute] = &vertex_attr_array![0 => Float32x3, 1 => Unorm8x4];
const INSTANCE: &[VertexAttribute] = &vertex_attr_array![
    2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x3,
];

pub struct Scene {
    pub sky: Vec3,
    pub may_smooth: bool,
    /// In the order of drawing.
    pub solids: Vec<Solid>,
}

pub struct Solid {
    pub mesh: Arc<Mesh>,
    /// Its outline, and not its faces.
    pub is_outline: bool,
    /// With the nearest things at depth 1.
    pub clip_from_model: Mat4,
    pub tint: Vec3,
}

#[derive(Default)]
pub(crate) struct Solids {
    target: Option<Target>,
    /// By the mesh's address, which holding it keeps from being used again.
    meshes: BTreeMap<usize, (Arc<Mesh>, wgpu::Buffer)>,
    instances: Stream,
}

struct Target {
    size: UVec2,
    pipeline: wgpu::RenderPipeline,
    depth: TextureView,
    /// Where there is more than one to a pixel.
    samples: Option<TextureView>,
}

impl Solids {
    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        frame: &TextureView,
        scene: &Scene,
        may_smooth: bool,
    ) {
        self.keep_meshes_of(gpu, scene);
        let size = size_of_view(frame);
        let is_smooth = may_smooth && can_smooth(gpu);
        self.target
            .take_if(|it| it.size != size || it.samples.is_some() != is_smooth);
        let target = self
            .target
            .get_or_insert_with(|| Target::new(gpu, size, is_smooth));
        let mut numbers = Vec::new();
        for solid in &scene.solids {
            numbers.extend(solid.clip_from_model.to_cols_array());
            numbers.extend(solid.tint.to_array());
        }
        let instances = self.instances.fill(gpu, &numbers);
        let stride = packed(INSTANCE, wgpu::VertexStepMode::Instance).array_stride;

        let mut pass = target.begin(encoder, frame, scene.sky);
        for (index, solid) in (0..).zip(&scene.solids) {
            let (_, vertices) = &self.meshes[&Arc::as_ptr(&solid.mesh).addr()];
            pass.set_vertex_buffer(0, vertices.slice(..));
            // By an offset, since WebGL has no first instance.
            pass.set_vertex_buffer(1, instances.slice(index * stride..));
            let faces = solid.mesh.faces.len() as u32;
            let outlines = faces..faces + solid.mesh.outlines.len() as u32;
            pass.draw(if solid.is_outline { outlines } else { 0..faces }, 0..1);
        }
    }

    fn keep_meshes_of(&mut self, gpu: &Gpu, scene: &Scene) {
        self.meshes
            .retain(|_, (mesh, _)| Arc::strong_count(mesh) > 1);
        for Solid { mesh, .. } in &scene.solids {
            let upload = || {
                let about = wgpu::util::BufferInitDescriptor {
                    label: None,
                    contents: &mesh.bytes(),
                    usage: wgpu::BufferUsages::VERTEX,
                };
                (mesh.clone(), gpu.device.create_buffer_init(&about))
            };
            let address = Arc::as_ptr(mesh).addr();
            self.meshes.entry(address).or_insert_with(upload);
        }
    }
}

fn can_smooth(gpu: &Gpu) -> bool {
    use wgpu::TextureFormatFeatureFlags as Flags;
    let flags = |format| gpu.adapter.get_texture_format_features(format).flags;
    flags(gpu.format).contains(Flags::MULTISAMPLE_X4 | Flags::MULTISAMPLE_RESOLVE)
        && flags(DEPTH).contains(Flags::MULTISAMPLE_X4)
}

impl Target {
    fn new(gpu: &Gpu, size: UVec2, is_smooth: bool) -> Self {
        let device = &gpu.device;
        let sample_count = if is_smooth { 4 } else { 1 };
        let attachment = |format| {
            let about = wgpu::TextureDescriptor {
                sample_count,
                ..texture_descriptor(size, format, wgpu::TextureUsages::RENDER_ATTACHMENT)
            };
            device
                .create_texture(&about)
                .create_view(&Default::default())
        };
        let module = &device.create_shader_module(wgpu::include_wgsl!("solids.wgsl"));
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some("solids"),
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("vertex"),
                compilation_options: Default::default(),
                buffers: &[
                    packed(VERTEX, wgpu::VertexStepMode::Vertex),
                    packed(INSTANCE, wgpu::VertexStepMode::Instance),
                ],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some("fragment"),
                compilation_options: Default::default(),
                targets: &[Some(gpu.format.into())],
            }),
            primitive: wgpu::PrimitiveState {
                cull_mode: Some(wgpu::Face::Back),
                ..Default::default()
            },
            depth_stencil: Some(wgpu::DepthStencilState {
                format: DEPTH,
                depth_write_enabled: Some(true),
                depth_compare: Some(wgpu::CompareFunction::Greater),
                stencil: Default::default(),
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: sample_count,
                ..Default::default()
            },
            multiview_mask: None,
            cache: None,
        });
        Self {
            size,
            pipeline,
            depth: attachment(DEPTH),
            samples: is_smooth.then(|| attachment(gpu.format)),
        }
    }

    fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        frame: &TextureView,
        sky: Vec3,
    ) -> wgpu::RenderPass<'a> {
        let (view, resolve_target, store) = match &self.samples {
            Some(samples) => (samples, Some(frame), StoreOp::Discard),
            None => (frame, None, StoreOp::Store),
        };
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view,
                depth_slice: None,
                resolve_target,
                ops: wgpu::Operations {
                    load: LoadOp::Clear(clear_color(sky)),
                    store,
                },
            })],
            depth_stencil_attachment: Some(wgpu::RenderPassDepthStencilAttachment {
                view: &self.depth,
                depth_ops: Some(wgpu::Operations {
                    load: LoadOp::Clear(0.0),
                    store: StoreOp::Discard,
                }),
                stencil_ops: None,
            }),
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass
    }
}
