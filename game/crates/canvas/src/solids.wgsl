struct Painted {
    @builtin(position) place: vec4<f32>,
    @location(0) color: vec3<f32>,
}

@vertex
fn vertex(
    @location(0) at: vec3<f32>,
    @location(1) color: vec4<f32>,
    @location(2) x: vec4<f32>,
    @location(3) y: vec4<f32>,
    @location(4) z: vec4<f32>,
    @location(5) w: vec4<f32>,
    @location(6) tint: vec3<f32>,
) -> Painted {
    return Painted(x * at.x + y * at.y + z * at.z + w, min(color.rgb * tint, vec3(1.0)));
}

@fragment
fn fragment(painted: Painted) -> @location(0) vec4<f32> {
    return vec4(painted.color, 1.0);
}
