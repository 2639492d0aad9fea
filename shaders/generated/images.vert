#version 300 es

precision highp float;
precision highp int;

struct Image {
    vec4 position;
    vec2 uv;
    vec4 tint;
    float flash;
};
struct Sprite {
    vec2 centre;
    vec2 extent;
    vec2 facing;
    float shape;
    float flash;
    float color;
    float gain;
    float cover;
    float sheen;
    vec4 detail;
};
struct Uniforms {
    vec2 viewHalf;
    vec2 boxHalf;
    vec2 cameraShift;
    vec2 dustOffset;
    vec4 skyOffset;
    vec2 lightSize;
    float lightScale;
    float pixel;
    float dt;
    float time;
    float textureUp;
    float seed;
    vec3 moteColorA;
    float moteDt;
    vec3 moteColorB;
    float filaments;
    vec3 nebulaColorA;
    float haze;
    vec3 nebulaColorB;
    float vignette;
    vec3 spaceColor;
    float invert;
    vec3 edgeGlow;
    float reseed;
    vec3 nebulaRim;
    float wisps;
    vec4 skyAxes;
    vec4 dustShape;
    vec2 dustLean;
    float compression;
    float bloom;
    vec2 origin;
    float gatherCompression;
    float forceScale;
    uint motes;
    uint wideMotes;
    uint slots;
    uint dots;
    uint wideDots;
    uint bornFirst;
    uint born;
    uint runs;
    uint births;
    uint firstObstacle;
    uint obstacles;
    vec4 moteLaunch;
    vec4 moteFlight;
    vec4 moteGlow[4];
    vec4 pages[160];
};
const uint TABLE_WIDTH = 1024u;
const uint ATLAS_LEVELS = 4u;

uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;
flat out vec4 _vs2fs_location1;
flat out float _vs2fs_location2;

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec4 recordPart(uint index_1, uint part) {
    uvec2 _e6 = texelOf(((index_1 * 4u) + part));
    vec4 _e8 = texelFetch(records, ivec2(_e6), 0);
    return _e8;
}

Sprite loadSprite(uint at_1) {
    vec4 _e2 = recordPart(at_1, 0u);
    vec4 _e4 = recordPart(at_1, 1u);
    vec4 _e6 = recordPart(at_1, 2u);
    vec4 _e8 = recordPart(at_1, 3u);
    return Sprite(_e2.xy, _e2.zw, _e4.xy, _e4.z, _e4.w, _e6.x, _e6.y, _e6.z, _e6.w, _e8.xyzw);
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec4 levelOf(vec4 region, float page, float halfWidth) {
    uint at_2 = (uint(page) * 5u);
    float _e14 = _group_0_binding_0_vs.pages[at_2].x;
    float texels = (abs((region.z - region.x)) * _e14);
    float _e18 = _group_0_binding_0_vs.pixel;
    float halvings = (log2(max(1.0, ((texels * _e18) / max((2.0 * abs(halfWidth)), 1e-6)))) + -0.3);
    vec4 level = _group_0_binding_0_vs.pages[((at_2 + 1u) + uint(clamp(roundEven(halvings), 0.0, 3.0)))];
    return (level.xyxy + (region * level.zwzw));
}

vec4 regionOf(Sprite sprite) {
    vec4 _e8 = levelOf(sprite.detail, max(0.0, -(sprite.shape)), sprite.extent.x);
    return _e8;
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec4 cornerOf(Sprite sprite_1, vec2 corner) {
    vec2 _e6 = rotate((corner * sprite_1.extent), sprite_1.facing);
    vec2 position_1 = (sprite_1.centre + _e6);
    vec2 _e10 = _group_0_binding_0_vs.viewHalf;
    vec2 _e11 = toClip(position_1, _e10);
    return vec4(_e11, 0.0, 1.0);
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

vec4 tintOf(Sprite sprite_2) {
    vec3 _e3 = unpackColor(uint(sprite_2.color));
    return vec4(((_e3 * sprite_2.gain) * (1.0 - sprite_2.flash)), sprite_2.cover);
}

vec4 shadeImage(vec4 texel, vec4 tint, float flash) {
    return ((texel * tint) + vec4(vec3((texel.w * flash)), 0.0));
}

void main() {
    uint index = uint(gl_VertexID);
    Sprite _e3 = loadSprite((index / 4u));
    vec2 _e4 = quadCorner(index);
    vec4 _e5 = regionOf(_e3);
    vec4 _e6 = cornerOf(_e3, _e4);
    vec4 _e15 = tintOf(_e3);
    Image _tmp_return = Image(_e6, mix(_e5.xy, _e5.zw, ((_e4 * 0.5) + vec2(0.5))), _e15, _e3.flash);
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.uv;
    _vs2fs_location1 = _tmp_return.tint;
    _vs2fs_location2 = _tmp_return.flash;
    return;
}
