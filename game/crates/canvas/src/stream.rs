//! A vertex buffer that is written afresh in every frame.

use crate::device::Gpu;

#[derive(Default)]
pub(crate) struct Stream(Option<wgpu::Buffer>);

impl Stream {
    pub(crate) fn fill(&mut self, gpu: &Gpu, numbers: &[f32]) -> &wgpu::Buffer {
        let bytes: &[u8] = bytemuck::cast_slice(numbers);
        let needed = bytes.len() as u64;
        self.0.take_if(|buffer| buffer.size() < needed);
        let buffer = self.0.get_or_insert_with(|| {
            gpu.device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: needed.next_power_of_two().max(1 << 16),
                usage: wgpu::BufferUsages::VERTEX | wgpu::BufferUsages::COPY_DST,
                mapped_at_creation: false,
            })
        });
        gpu.queue.write_buffer(buffer, 0, bytes);
        buffer
    }
}
