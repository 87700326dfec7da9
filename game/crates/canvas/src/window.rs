//! Showing frames in a window.

use glam::UVec2;
use wgpu::{CurrentSurfaceTexture, SurfaceTarget, TextureFormat};

use crate::device::{Canvas, Error, new_instance};
use crate::frame::Frame;

pub(crate) struct Window {
    surface: wgpu::Surface<'static>,
    /// The size and the waiting that it is set up for.
    setup: Option<(UVec2, bool)>,
}

impl Window {
    fn new(instance: &wgpu::Instance, target: SurfaceTarget<'static>) -> Result<Self, Error> {
        let surface = instance
            .create_surface(target)
            .map_err(|error| Error::NoDevice(error.to_string()))?;
        Ok(Self {
            surface,
            setup: None,
        })
    }

    pub(crate) fn surface(&self) -> &wgpu::Surface<'static> {
        &self.surface
    }

    /// One that stores colours as they are given.
    pub(crate) fn plain_format(&self, adapter: &wgpu::Adapter) -> Result<TextureFormat, Error> {
        let mut offered = self.surface.get_capabilities(adapter).formats.into_iter();
        offered
            .find(|it| matches!(it, TextureFormat::Bgra8Unorm | TextureFormat::Rgba8Unorm))
            .ok_or_else(|| Error::NoDevice("the window takes no 8-bit colours".into()))
    }
}

impl Canvas {
    pub fn in_window(window: impl Into<SurfaceTarget<'static>>) -> Result<Self, Error> {
        let instance = new_instance();
        let window = Window::new(&instance, window.into())?;
        Self::open(instance, Some(window))
    }

    pub fn has_window(&self) -> bool {
        self.window.is_some()
    }

    /// Android takes the window away when the game is left. The textures stay.
    pub fn leave_window(&mut self) {
        self.window = None;
    }

    pub fn enter_window(&mut self, window: impl Into<SurfaceTarget<'static>>) -> Result<(), Error> {
        self.window = Some(Window::new(&self.instance, window.into())?);
        Ok(())
    }

    /// With `waits_for_screen`, no faster than the screen refreshes. A window that cannot take a
    /// frame just now misses this one.
    pub fn show(&mut self, frame: &Frame, waits_for_screen: bool) -> Result<(), Error> {
        self.health()?;
        if let Some(sheet) = self.next_sheet(frame.size(), waits_for_screen) {
            let commands = self.draw(frame, &sheet.texture).finish();
            self.gpu.queue.submit([commands]);
            sheet.present();
        }
        self.health()
    }

    fn next_sheet(&mut self, size: UVec2, waits: bool) -> Option<wgpu::SurfaceTexture> {
        let largest = self.gpu.device.limits().max_texture_dimension_2d;
        let size = size.min(UVec2::splat(largest));
        let window = self.window.as_mut().filter(|_| size.min_element() > 0)?;
        // A window that has changed says so only when it is asked for a sheet.
        for _ in 0..2 {
            if window.setup.replace((size, waits)) != Some((size, waits)) {
                let setup = configuration(self.gpu.format, size, waits);
                window.surface.configure(&self.gpu.device, &setup);
            }
            match window.surface.get_current_texture() {
                CurrentSurfaceTexture::Success(sheet)
                | CurrentSurfaceTexture::Suboptimal(sheet) => return Some(sheet),
                CurrentSurfaceTexture::Outdated => window.setup = None,
                CurrentSurfaceTexture::Lost => {
                    self.leave_window();
                    return None;
                }
                _ => return None,
            }
        }
        None
    }
}

fn configuration(format: TextureFormat, size: UVec2, waits: bool) -> wgpu::SurfaceConfiguration {
    wgpu::SurfaceConfiguration {
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
        format,
        width: size.x,
        height: size.y,
        present_mode: if waits {
            wgpu::PresentMode::Fifo
        } else {
            wgpu::PresentMode::AutoNoVsync
        },
        desired_maximum_frame_latency: 2,
        alpha_mode: wgpu::CompositeAlphaMode::Auto,
        view_formats: Vec::new(),
    }
}
