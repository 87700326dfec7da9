//! Drawing a frame into memory.

use wgpu::{BufferUsages, TextureUsages};

use crate::device::{Canvas, Error};
use crate::frame::Frame;
use crate::texture::texture_descriptor;

impl Canvas {
    /// Red, green and blue, row by row. Only for a canvas [`without_window`](Self::without_window).
    pub fn photograph(&mut self, frame: &Frame) -> Result<Vec<u8>, Error> {
        self.health()?;
        let gpu = self.gpu.clone();
        let size = frame.size();
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
        let film = gpu
            .device
            .create_texture(&texture_descriptor(size, gpu.format, usage));
        let row_bytes = (4 * size.x).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let print = gpu.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: u64::from(row_bytes) * u64::from(size.y),
            usage: BufferUsages::COPY_DST | BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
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

        let mut picture = Vec::with_capacity(3 * size.element_product() as usize);
        for row in print.get_mapped_range(..).chunks(row_bytes as usize) {
            for &[blue, green, red, _] in &row.as_chunks().0[..size.x as usize] {
                picture.extend_from_slice(&[red, green, blue]);
            }
        }
        Ok(picture)
    }
}
