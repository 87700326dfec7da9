@group(0) @binding(0) var image: texture_2d<f32>;
@group(0) @binding(1) var image_sampler: sampler;

struct Picture {
    @builtin(position) place: vec4<f32>,
    // Only half is used. Mesa's software renderer is twice as quick where it is part of a wider input.
    @location(0) at: vec4<f32>,
    @location(1) tint: vec4<f32>,
}

@vertex
fn picture_vertex(
    @location(0) place: vec2<f32>,
    @location(1) at: vec2<f32>,
    @location(2) tint: vec4<f32>,
) -> Picture {
    return Picture(vec4(place, 0.0, 1.0), vec4(at, 0.0, 1.0), tint);
}

@fragment
fn picture_fragment(picture: Picture) -> @location(0) vec4<f32> {
    return textureSample(image, image_sampler, picture.at.xy) * picture.tint;
}

@fragment
fn untinted_fragment(picture: Picture) -> @location(0) vec4<f32> {
    return textureSample(image, image_sampler, picture.at.xy);
}

struct Wash {
    @builtin(position) place: vec4<f32>,
    @location(0) color: vec4<f32>,
}

@vertex
fn wash_vertex(@location(0) place: vec2<f32>, @location(1) color: vec4<f32>) -> Wash {
    return Wash(vec4(place, 0.0, 1.0), color);
}

@fragment
fn wash_fragment(wash: Wash) -> @location(0) vec4<f32> {
    return wash.color;
}

// A box is half its width, half its height and its corners' radius.
struct Rim {
    @builtin(position) place: vec4<f32>,
    // From the centre of the outer box, and from that of the inner.
    @location(0) at: vec4<f32>,
    @location(1) outer: vec3<f32>,
    @location(2) inner: vec3<f32>,
    @location(3) fill: vec4<f32>,
    @location(4) border: vec4<f32>,
}

@vertex
fn rim_vertex(
    @location(0) place: vec2<f32>,
    @location(1) at: vec4<f32>,
    @location(2) outer: vec3<f32>,
    @location(3) inner: vec3<f32>,
    @location(4) fill: vec4<f32>,
    @location(5) border: vec4<f32>,
) -> Rim {
    return Rim(vec4(place, 0.0, 1.0), at, outer, inner, fill, border);
}

// How much of the pixel at this place the box covers.
fn cover(at: vec2<f32>, shape: vec3<f32>) -> f32 {
    let past = abs(at) - shape.xy + shape.z;
    let outside = length(max(past, vec2(0.0))) + min(max(past.x, past.y), 0.0) - shape.z;
    return saturate(0.5 - outside);
}

@fragment
fn rim_fragment(rim: Rim) -> @location(0) vec4<f32> {
    let outer = cover(rim.at.xy, rim.outer);
    let inner = min(cover(rim.at.zw, rim.inner), outer);
    return rim.fill * inner + rim.border * (outer - inner);
}
