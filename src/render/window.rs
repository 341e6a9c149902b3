//! Scales painted layers up into the window.

use macroquad::miniquad::conf::Icon;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Equation, UniformDesc, UniformType,
};
use macroquad::prelude::{self as mq, Camera2D, FilterMode, Material, Texture2D, vec2};

use super::layer_painter::LayerPainter;
use super::pixel::decode_png;
use super::viewport::Viewport;
use crate::scene::{Art, Layer, Point, Size};

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
uniform mat4 Model;
uniform mat4 Projection;
varying highp vec2 uv;
void main() {
    gl_Position = Projection * Model * vec4(position, 1);
    uv = texcoord;
}";

const PLAIN_SHADER: &str = "#version 100
uniform sampler2D Texture;
varying highp vec2 uv;
void main() {
    gl_FragColor = texture2D(Texture, uv);
}";

/// For a scale that is not a whole number. Only the one screen pixel that straddles two texels is
/// a blend of them, by how much of it each covers, so texels stay sharp and look equally wide.
const SHARP_BILINEAR_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
uniform vec3 SizeAndScale;
varying highp vec2 uv;
void main() {
    vec2 texel = uv * SizeAndScale.xy;
    vec2 seam = floor(texel + 0.5);
    vec2 across = clamp((texel - seam) * SizeAndScale.z, -0.5, 0.5);
    gl_FragColor = texture2D(Texture, (seam + across) / SizeAndScale.xy);
}";
const SIZE_AND_SCALE: &str = "SizeAndScale";

/// One shader, with each way of laying its colours down.
struct Materials {
    /// Blends colours that are already multiplied by their opacity.
    blending: Material,
    /// For the backmost layer. A software renderer takes much longer over a blend.
    covering: Material,
}

impl Materials {
    fn new(fragment: &str, uniforms: &[UniformDesc]) -> Result<Self, macroquad::Error> {
        let keep = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let material = |color_blend| {
            let pipeline_params = mq::PipelineParams { color_blend, ..Default::default() };
            mq::load_material(
                mq::ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment },
                mq::MaterialParams {
                    pipeline_params,
                    uniforms: uniforms.to_vec(),
                    ..Default::default()
                },
            )
        };
        Ok(Self {
            blending: material(Some(BlendState::new(Equation::Add, BlendFactor::One, keep)))?,
            covering: material(None)?,
        })
    }

    fn for_layer(&self, index: usize) -> &Material {
        if index == 0 { &self.covering } else { &self.blending }
    }
}

/// A layer as it was last painted.
struct CachedLayer {
    layer: Layer,
    texture: Texture2D,
}

pub struct Presenter {
    painter: LayerPainter,
    cache: Vec<CachedLayer>,
    plain: Materials,
    sharp_bilinear: Materials,
}

impl Presenter {
    pub fn new() -> Result<Self, macroquad::Error> {
        let uniform = UniformDesc::new(SIZE_AND_SCALE, UniformType::Float3);
        Ok(Self {
            painter: LayerPainter::default(),
            cache: Vec::new(),
            plain: Materials::new(PLAIN_SHADER, &[])?,
            sharp_bilinear: Materials::new(SHARP_BILINEAR_SHADER, &[uniform])?,
        })
    }

    pub fn present(&mut self, layers: Vec<Layer>, viewport: Viewport) {
        self.update(layers);
        mq::set_camera(&camera(viewport));
        for (index, CachedLayer { layer, texture }) in self.cache.iter().enumerate() {
            let (mut corner, scale) =
                (layer.position * viewport.scale, viewport.scale * layer.scale);
            if scale.fract() == 0.0 {
                mq::gl_use_material(self.plain.for_layer(index));
                texture.set_filter(FilterMode::Nearest);
                // A whole screen pixel, or the columns of the picture would differ in width.
                corner = Point::from(corner.round());
            } else {
                let material = self.sharp_bilinear.for_layer(index);
                mq::gl_use_material(material);
                material.set_uniform(SIZE_AND_SCALE, texture.size().extend(scale.max(1.0)));
                texture.set_filter(FilterMode::Linear);
            }
            let dest_size = Some(texture.size() * scale);
            let params = mq::DrawTextureParams { dest_size, ..Default::default() };
            mq::draw_texture_ex(texture, corner.x, corner.y, mq::WHITE, params);
        }
        mq::gl_use_default_material();
        mq::set_default_camera();
    }

    /// Paints only the layers that the last frame did not have, in any place in its order.
    fn update(&mut self, layers: Vec<Layer>) {
        let mut spare = std::mem::take(&mut self.cache);
        let mut textures = Vec::from_iter(layers.iter().map(|layer| {
            let same = spare.iter().position(|cached| cached.layer.looks_like(layer))?;
            Some(spare.remove(same).texture)
        }));
        let changed = layers.iter().enumerate().filter(|&(index, _)| textures[index].is_none());
        let changed = Vec::from_iter(changed);
        self.painter.paint(&changed, |index, pixels| {
            let (Size { width, height }, bytes) =
                (layers[index].area.size(), pixels.as_flattened());
            let size = vec2(width as f32, height as f32);
            textures[index] = Some(match spare.iter().position(|it| it.texture.size() == size) {
                Some(fitting) => {
                    let texture = spare.remove(fitting).texture;
                    texture.update_from_bytes(width as u32, height as u32, bytes);
                    texture
                }
                None => Texture2D::from_rgba8(width as u16, height as u16, bytes),
            });
        });
        let painted = layers.into_iter().zip(textures.into_iter().flatten());
        self.cache.extend(painted.map(|(layer, texture)| CachedLayer { layer, texture }));
    }
}

/// Counts physical pixels from the viewport's top left corner, and clips to it.
fn camera(Viewport { window, rect, .. }: Viewport) -> Camera2D {
    let Size { width, height } = rect.size();
    let size = vec2(width as f32, height as f32);
    let viewport = Some((rect.left, window.height - rect.bottom, width, height));
    Camera2D { target: size / 2.0, zoom: 2.0 / size, viewport, ..Default::default() }
}

pub fn icon() -> Icon {
    let (size, pixels) =
        Art::ICON.sheet().png.as_deref().and_then(|png| decode_png(png).ok()).unwrap_or_default();
    let byte = |side: usize, index: usize| {
        let (pixel, step) = (index / 4, size.width as usize / side);
        let colour = pixels.get((pixel / side * size.width as usize + pixel % side) * step);
        colour.map_or(0, |colour| colour[index % 4])
    };
    Icon {
        small: std::array::from_fn(|index| byte(16, index)),
        medium: std::array::from_fn(|index| byte(32, index)),
        big: std::array::from_fn(|index| byte(64, index)),
    }
}
