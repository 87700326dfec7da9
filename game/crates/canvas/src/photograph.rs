//! Drawing a frame into memory.

use glam::UVec2;
use wgpu::{BufferUsages, TextureUsages};

use crate::device::{Canvas, Error, Gpu};
use crate::frame::Frame;
use crate::texture::texture_descriptor;

/// What is drawn into, and what that is copied to. They serve again for a frame of the same size.
#[derive(Clone)]
pub(crate) struct Camera {
    film: wgpu::Texture,
    print: wgpu::Buffer,
    row_bytes: u32,
}

impl Camera {
    fn new(gpu: &Gpu, size: UVec2) -> Self {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let row_bytes = (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        Self {
            film: gpu
                .device
                .create_texture(&texture_descriptor(size, gpu.format, usage)),
            print: gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: u64::from(row_bytes) * u64::from(size.y),
                usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
                mapped_at_creation: false,
            }),
            row_bytes,
        }
    }
}

impl Canvas {
    /// Red, green and blue, row by row. Only for a canvas [`without_window`](Self::without_window).
    pub fn photograph(&mut self, frame: &Frame) -> Result<Vec<u8>, Error> {
        self.health()?;
        let gpu = self.gpu.clone();
        let size = frame.size();
        self.camera
            .take_if(|it| UVec2::new(it.film.width(), it.film.height()) != size);
        let camera = self.camera.get_or_insert_with(|| Camera::new(&gpu, size));
        let Camera {
            film,
            print,
            row_bytes,
        } = camera.clone();

        let mut encoder = self.draw(frame, &film);
        let destination = wgpu::TexelCopyBufferInfo {
            buffer: &print,
            layout: wgpu::TexelCopyBufferLayout {
                bytes_per_row: Some(row_bytes),
                ..Default::default()
            },
        };
        encoder.copy_texture_to_buffer(film.as_image_copy(), destination, film.size());
        gpu.queue.submit([encoder.finish()]);
        // A failure is also told to the device, whose health is asked next.
        print.map_async(wgpu::MapMode::Read, .., drop);
        gpu.device
            .poll(wgpu::PollType::wait_indefinitely())
            .map_err(|error| Error::Lost(error.to_string()))?;
        self.health()?;

        let mut picture = vec![0; 3 * size.element_product() as usize];
        let mapped = print.get_mapped_range(..);
        let rows = picture.chunks_mut(3 * size.x as usize);
        for (row, printed) in rows.zip(mapped.chunks(row_bytes as usize)) {
            let pixels = row.as_chunks_mut().0.iter_mut();
            for (pixel, &[blue, green, red, _]) in pixels.zip(printed.as_chunks().0) {
                *pixel = [red, green, blue];
            }
        }
        drop(mapped);
        print.unmap();
        Ok(picture)
    }
}
