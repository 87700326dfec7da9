//! The graphics device, and one frame's passes on it.

use std::sync::{Arc, OnceLock};

use futures_lite::future::{block_on, poll_once};
use wgpu::{TextureFormat, TextureView};

use crate::flat::Flat;
use crate::frame::Frame;
use crate::photograph::Camera;
use crate::solids::Solids;
use crate::texture::{Texture, Uploader};
use crate::window::Window;

/// The least that wgpu takes. Anything larger has memory of its own, and so gives it back.
const MEMORY_BLOCK: u64 = 4 << 20;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("there is no graphics device: {0}")]
    NoDevice(String),
    #[error("the graphics device was lost: {0}")]
    Lost(String),
    /// A fault of the game's, or of the driver's.
    #[error("the graphics device refused a command: {0}")]
    Refused(String),
}

#[derive(Clone)]
pub(crate) struct Gpu {
    pub(crate) adapter: wgpu::Adapter,
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    /// Of whatever is drawn into.
    pub(crate) format: TextureFormat,
    pub(crate) is_software: bool,
}

pub struct Canvas {
    pub(crate) instance: wgpu::Instance,
    pub(crate) gpu: Gpu,
    pub(crate) window: Option<Window>,
    pub(crate) camera: Option<Camera>,
    uploader: Uploader,
    flat: Flat,
    solids: Solids,
    /// The first is the cause of any others.
    fault: Arc<OnceLock<Error>>,
}

pub(crate) fn new_instance() -> wgpu::Instance {
    let mut settings = wgpu::InstanceDescriptor::new_without_display_handle();
    // The usual flags compile a shader to check indirect draws, which the game never makes.
    settings.flags = wgpu::InstanceFlags::empty();
    wgpu::Instance::new(settings.with_env())
}

/// Only WebGPU ever makes its caller wait, and the browser's game uses WebGL.
fn at_once<T, E: ToString>(request: impl Future<Output = Result<T, E>>) -> Result<T, Error> {
    let answer = block_on(poll_once(request));
    let answer = answer.ok_or_else(|| Error::NoDevice("it did not answer".into()))?;
    answer.map_err(|error| Error::NoDevice(error.to_string()))
}

impl Canvas {
    /// For photographs: it needs no display.
    pub fn without_window() -> Result<Self, Error> {
        Self::open(new_instance(), None)
    }

    pub(crate) fn open(instance: wgpu::Instance, window: Option<Window>) -> Result<Self, Error> {
        let adapter =
            at_once(
                instance.request_adapter(&wgpu::RequestAdapterOptions {
                    power_preference: wgpu::PowerPreference::from_env()
                        .unwrap_or(wgpu::PowerPreference::HighPerformance),
                    compatible_surface: window.as_ref().map(Window::surface),
                    force_fallback_adapter: false,
                }),
            )?;
        let modest = wgpu::Limits::downlevel_webgl2_defaults();
        let (device, queue) = at_once(adapter.request_device(&wgpu::DeviceDescriptor {
            required_limits: modest.using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::Manual {
                suballocated_device_memory_block_size: MEMORY_BLOCK..MEMORY_BLOCK,
            },
            ..Default::default()
        }))?;
        let format = match &window {
            Some(window) => window.plain_format(&adapter)?,
            None => TextureFormat::Bgra8Unorm,
        };
        let fault = watch_for_faults(&device);
        let gpu = Gpu {
            is_software: adapter.get_info().device_type == wgpu::DeviceType::Cpu,
            adapter,
            device,
            queue,
            format,
        };
        let uploader = Uploader::new(&gpu);
        Ok(Self {
            instance,
            flat: Flat::new(&gpu, &uploader.layout),
            uploader,
            camera: None,
            solids: Solids::default(),
            gpu,
            window,
            fault,
        })
    }

    /// The adapter, its interface and its driver, for a crash log.
    pub fn description(&self) -> String {
        let about = self.gpu.adapter.get_info();
        let backend = about.backend.to_str();
        format!("{}, {backend}, {}", about.name, about.driver_info)
    }

    /// `pixels` are sRGB with straight alpha: the whole picture, and then each of `levels - 1`
    /// halvings of it.
    pub fn upload(&self, size: glam::UVec2, levels: u32, pixels: Vec<u8>) -> Texture {
        self.uploader.upload(&self.gpu, size, levels, pixels)
    }

    /// As a driver's crash would, so that what follows one can be tried.
    pub fn destroy_device(&self) {
        self.gpu.device.destroy();
        // It counts as lost only once it has been asked.
        let _ = self.gpu.device.poll(wgpu::PollType::wait_indefinitely());
    }

    pub(crate) fn health(&self) -> Result<(), Error> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    pub(crate) fn draw(&mut self, frame: &Frame, target: &wgpu::Texture) -> wgpu::CommandEncoder {
        let view: &TextureView = &target.create_view(&Default::default());
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let start = match &frame.scene {
            Some(scene) => {
                let may_smooth = scene.may_smooth && !self.is_playing_in_software();
                self.solids
                    .draw(&self.gpu, &mut encoder, view, scene, may_smooth);
                wgpu::LoadOp::Load
            }
            None => {
                self.solids = Solids::default();
                wgpu::LoadOp::Clear(clear_color(frame.background))
            }
        };
        self.flat.draw(&self.gpu, &mut encoder, view, start, frame);
        encoder
    }

    /// Smooth edges cost a graphics card nothing, and a software renderer a great deal.
    fn is_playing_in_software(&self) -> bool {
        self.window.is_some() && self.gpu.is_software
    }
}

pub(crate) fn clear_color(color: glam::Vec3) -> wgpu::Color {
    let [r, g, b] = color.to_array().map(f64::from);
    wgpu::Color { r, g, b, a: 1.0 }
}

fn watch_for_faults(device: &wgpu::Device) -> Arc<OnceLock<Error>> {
    let fault = Arc::new(OnceLock::new());
    let noted = fault.clone();
    device.set_device_lost_callback(move |_, message| _ = noted.set(Error::Lost(message)));
    let noted = fault.clone();
    device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
        let _ = noted.set(match error {
            wgpu::Error::Validation { description, .. } => Error::Refused(description),
            other => Error::Lost(other.to_string()),
        });
    }));
    fault
}
