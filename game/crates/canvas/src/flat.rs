//! The pass that draws a frame's batches.

use glam::{UVec2, Vec2};
use wgpu::util::DeviceExt;
use wgpu::{BlendState, FilterMode, RenderPipeline, VertexAttribute, vertex_attr_array};

use crate::device::Gpu;
use crate::frame::{Frame, Paint};
use crate::stream::Stream;

const PICTURE: &[VertexAttribute] =
    &vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Float32x4];
const WASH: &[VertexAttribute] = &vertex_attr_array![0 => Float32x2, 1 => Float32x4];
const RIM: &[VertexAttribute] = &vertex_attr_array![
    0 => Float32x2, 1 => Float32x4, 2 => Float32x3, 3 => Float32x3, 4 => Float32x4, 5 => Float32x4,
];

/// A picture on the device, which lets it go with the last copy of this.
#[derive(Clone, PartialEq)]
pub struct Texture {
    size: UVec2,
    smooth: wgpu::BindGroup,
    exact: wgpu::BindGroup,
}

impl Texture {
    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }
}

pub(crate) struct Flat {
    texture_layout: wgpu::BindGroupLayout,
    smooth: wgpu::Sampler,
    /// For a texture with halvings.
    shrinking: wgpu::Sampler,
    exact: wgpu::Sampler,
    picture: RenderPipeline,
    backdrop: RenderPipeline,
    wash: RenderPipeline,
    opaque_wash: RenderPipeline,
    rim: RenderPipeline,
    vertices: Stream,
}

impl Flat {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let device = &gpu.device;
        let texture_layout = texture_layout(device);
        let module = device.create_shader_module(wgpu::include_wgsl!("flat.wgsl"));
        let pipeline = |shader: &str, attributes: &[VertexAttribute], blend| {
            let textures = [Some(&texture_layout)];
            let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: if attributes == PICTURE { &textures } else { &[] },
                ..Default::default()
            });
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: Some(shader),
                layout: Some(&layout),
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some(&format!("{shader}_vertex")),
                    compilation_options: Default::default(),
                    buffers: &[packed(attributes, wgpu::VertexStepMode::Vertex)],
                },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(&format!("{shader}_fragment")),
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
        // Blending two mipmaps as well would double a weak device's work.
        let sampler = |filter, lod_max_clamp| {
            device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                lod_max_clamp,
                ..Default::default()
            })
        };
        let premultiplied = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        Self {
            smooth: sampler(FilterMode::Linear, 0.0),
            shrinking: sampler(FilterMode::Linear, 32.0),
            exact: sampler(FilterMode::Nearest, 0.0),
            picture: pipeline("picture", PICTURE, Some(BlendState::ALPHA_BLENDING)),
            backdrop: pipeline("picture", PICTURE, None),
            wash: pipeline("wash", WASH, premultiplied),
            opaque_wash: pipeline("wash", WASH, None),
            rim: pipeline("rim", RIM, premultiplied),
            vertices: Stream::default(),
            texture_layout,
        }
    }

    pub(crate) fn upload(&self, gpu: &Gpu, size: UVec2, levels: u32, mut pixels: Vec<u8>) -> Texture {
        // In the window's own order, a software renderer has quick ways of drawing it.
        if gpu.format == wgpu::TextureFormat::Bgra8Unorm {
            pixels.chunks_exact_mut(4).for_each(|it| it.swap(0, 2));
        }
        let usage = wgpu::TextureUsages::TEXTURE_BINDING;
        let about = wgpu::TextureDescriptor {
            mip_level_count: levels,
            ..texture_descriptor(size, gpu.format, usage)
        };
        let view = gpu
            .device
            .create_texture_with_data(&gpu.queue, &about, Default::default(), &pixels)
            .create_view(&Default::default());
        let read_by = |sampler| {
            let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
            gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &self.texture_layout,
                entries: &[
                    entry(0, wgpu::BindingResource::TextureView(&view)),
                    entry(1, wgpu::BindingResource::Sampler(sampler)),
                ],
            })
        };
        Texture {
            size,
            smooth: read_by(if levels > 1 && std::env::var("NOMIP").is_err() { &self.shrinking } else { &self.smooth }),
            exact: read_by(&self.exact),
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
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: start,
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        let target_size = size_of_view(target);
        // A window can be larger than the device's largest texture.
        let fitted = |pixel: Vec2| pixel.as_uvec2() * target_size / frame.size();
        let mut offset = 0;
        for batch in &frame.batches {
            let (pipeline, texture) = match &batch.paint {
                Paint::Picture(texture) => (&self.picture, Some(&texture.smooth)),
                Paint::Backdrop(texture) => (&self.backdrop, Some(&texture.exact)),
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
        }
    }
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

pub(crate) fn size_of_view(view: &wgpu::TextureView) -> UVec2 {
    UVec2::new(view.texture().width(), view.texture().height())
}

pub(crate) fn texture_descriptor(
    size: UVec2,
    format: wgpu::TextureFormat,
    usage: wgpu::TextureUsages,
) -> wgpu::TextureDescriptor<'static> {
    wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d {
            width: size.x,
            height: size.y,
            depth_or_array_layers: 1,
        },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    }
}

fn texture_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::FRAGMENT,
        ty,
        count: None,
    };
    let texture = wgpu::BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable: true },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    };
    let sampler = wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering);
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &[entry(0, texture), entry(1, sampler)],
    })
}
