//! Pictures on the device.

use glam::{UVec2, Vec2};
use wgpu::FilterMode;
use wgpu::util::DeviceExt;

use crate::device::Gpu;

/// The device lets it go when this is dropped.
pub struct Texture {
    size: UVec2,
    /// The whole picture, and then each halving. A shader that chose among them by itself would be
    /// far slower on a weak device.
    levels: Vec<wgpu::BindGroup>,
    pub(crate) unfiltered: wgpu::BindGroup,
}

impl Texture {
    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    /// The level that is nearest in size, where so many texels fall on a pixel's side.
    pub(crate) fn shrunk_by(&self, factor: f32) -> &wgpu::BindGroup {
        let halvings = factor.log2().round() as usize;
        &self.levels[halvings.min(self.levels.len() - 1)]
    }
}

pub(crate) struct Uploader {
    pub(crate) layout: wgpu::BindGroupLayout,
    smooth: wgpu::Sampler,
    exact: wgpu::Sampler,
}

impl Uploader {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let sampler = |filter| {
            gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: filter,
                min_filter: filter,
                lod_max_clamp: 0.0,
                ..Default::default()
            })
        };
        Self {
            layout: texture_layout(&gpu.device),
            smooth: sampler(FilterMode::Linear),
            exact: sampler(FilterMode::Nearest),
        }
    }

    pub(crate) fn upload(
        &self,
        gpu: &Gpu,
        size: UVec2,
        levels: u32,
        mut pixels: Vec<u8>,
    ) -> Texture {
        // In the window's own order, a software renderer has quick ways of drawing it.
        if gpu.format == wgpu::TextureFormat::Bgra8Unorm {
            for [red, _, blue, _] in pixels.as_chunks_mut().0 {
                std::mem::swap(red, blue);
            }
        }
        // Each is a texture of its own, since WebGL cannot bind two levels of one.
        let mut rest = &pixels[..];
        let level = |halvings: u32| {
            let size = (size >> halvings).max(UVec2::ONE);
            let about = texture_descriptor(size, gpu.format, wgpu::TextureUsages::TEXTURE_BINDING);
            let own;
            (own, rest) = rest.split_at(4 * size.element_product() as usize);
            gpu.device
                .create_texture_with_data(&gpu.queue, &about, Default::default(), own)
                .create_view(&Default::default())
        };
        let views = Vec::from_iter((0..levels.max(1)).map(level));
        let read = |view, sampler| {
            let entry = |binding, resource| wgpu::BindGroupEntry { binding, resource };
            gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
                label: None,
                layout: &self.layout,
                entries: &[
                    entry(0, wgpu::BindingResource::TextureView(view)),
                    entry(1, wgpu::BindingResource::Sampler(sampler)),
                ],
            })
        };
        Texture {
            size,
            levels: views.iter().map(|view| read(view, &self.smooth)).collect(),
            unfiltered: read(&views[0], &self.exact),
        }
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
