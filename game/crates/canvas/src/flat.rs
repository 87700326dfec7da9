//! The pass that draws a frame's batches.

use glam::Vec2;
use wgpu::{BlendState, RenderPipeline, VertexAttribute, vertex_attr_array};

use crate::device::Gpu;
use crate::frame::{Frame, Paint};
use crate::stream::Stream;
use crate::texture::size_of_view;

const PICTURE: &[VertexAttribute] =
    &vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4];
const WASH: &[VertexAttribute] = &vertex_attr_array![0 => Float32x2, 1 => Float32x4];
const RIM: &[VertexAttribute] = &vertex_attr_array![
    0 => Float32x2, 1 => Float32x4, 2 => Float32x3, 3 => Float32x3, 4 => Float32x4, 5 => Float32x4,
];

pub(crate) struct Flat {
    picture: RenderPipeline,
    backdrop: RenderPipeline,
    tinted_backdrop: RenderPipeline,
    wash: RenderPipeline,
    opaque_wash: RenderPipeline,
    rim: RenderPipeline,
    vertices: Stream,
}

impl Flat {
    pub(crate) fn new(gpu: &Gpu, texture_layout: &wgpu::BindGroupLayout) -> Self {
        let device = &gpu.device;
        let module = device.create_shader_module(wgpu::include_wgsl!("flat.wgsl"));
        let pipeline = |[vertex, fragment]: [&str; 2], attributes: &[VertexAttribute], blend| {
            let textures = [Some(texture_layout)];
            let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: if attributes == PICTURE {
                    &textures
                } else {
                    &[]
                },
                ..Default::default()
            });
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(fragment),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some(&format!("{vertex}_vertex")),
                    compilation_options: Default::default(),
                    buffers: &[packed(attributes, wgpu::VertexStepMode::Vertex)],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(&format!("{fragment}_fragment")),
                    compilation_options: Default::default(),
                    targets: &[Some(wgpu::ColorTargetState {
                        blend,
                        ..gpu.format.into()
                    })],
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        let premultiplied = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Self {
            picture: pipeline(["picture"; 2], PICTURE, Some(BlendState::ALPHA_BLENDING)),
            backdrop: pipeline(["picture", "untinted"], PICTURE, None),
            tinted_backdrop: pipeline(["picture"; 2], PICTURE, None),
            wash: pipeline(["wash"; 2], WASH, premultiplied),
            opaque_wash: pipeline(["wash"; 2], WASH, None),
            rim: pipeline(["rim"; 2], RIM, premultiplied),
            vertices: Stream::default(),
        }
    }

    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
        start: wgpu::LoadOp<wgpu::Color>,
        frame: &Frame,
    ) {
        let each: Vec<&[f32]> = frame.batches.iter().map(|it| &*it.vertices).collect();
        let vertices = self.vertices.fill(gpu, &each.concat());
        let mut pass = begin(encoder, target, start);
        let target_size = size_of_view(target);
        // A window can be larger than the device's largest texture.
        let fitted = |pixel: Vec2| pixel.as_uvec2() * target_size / frame.size();
        let mut offset = 0;
        for batch in &frame.batches {
            let (pipeline, texture) = match &batch.paint {
                Paint::Picture(texture) => (&self.picture, Some(texture)),
                Paint::Backdrop(texture) => (&self.backdrop, Some(texture)),
                Paint::TintedBackdrop(texture) => (&self.tinted_backdrop, Some(texture)),
                Paint::Wash => (&self.wash, None),
                Paint::OpaqueWash => (&self.opaque_wash, None),
                Paint::Rim => (&self.rim, None),
            };
            pass.set_pipeline(pipeline);
            if let Some(texture) = texture {
                pass.set_bind_group(0, texture, &[]);
            }
            let corner = fitted(batch.clip.min);
            let size = fitted(batch.clip.max) - corner;
            pass.set_scissor_rect(corner.x, corner.y, size.x, size.y);
            pass.set_vertex_buffer(0, vertices.slice(offset..));
            pass.draw(0..batch.count, 0..1);
            offset += size_of_val(&*batch.vertices) as u64;
            // A software renderer gives up its quick ways wherever a pass has anything turned. On a
            // phone's graphics chip, a second pass would only cost.
            if gpu.is_software && batch.paint.is_backdrop() {
                drop(pass);
                pass = begin(encoder, target, wgpu::LoadOp::Load);
            }
        }
    }
}

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    target: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let store = wgpu::StoreOp::Store;
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: target,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load, store },
        })],
        ..Default::default()
    })
}

/// With nothing between one attribute and the next.
pub(crate) fn packed(
    attributes: &[VertexAttribute],
    step_mode: wgpu::VertexStepMode,
) -> wgpu::VertexBufferLayout<'_> {
    wgpu::VertexBufferLayout {
        array_stride: attributes.iter().map(|it| it.format.size()).sum(),
        step_mode,
        attributes,
    }
}
