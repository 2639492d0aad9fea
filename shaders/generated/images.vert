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
struct Range {
    uint base;
    uint size;
    uint liveStart;
    uint liveCount;
    uint bornStart;
    uint bornCount;
    uint firstBurst;
    uint burstCount;
};
struct Kind {
    vec3 hotColor;
    float hotShare;
    vec3 coldColor;
    float fade;
    float life;
    float lifeSpread;
    float speed;
    float speedSpread;
    float drag;
    float response;
    float flow;
    float ragged;
    float radius;
    float brightness;
    float streak;
    float fadeIn;
    float stir;
    float sparkle;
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
    float moteKind;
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
    float atlasWidth;
    vec4 atlasLevels[4];
    Range ranges[3];
    Kind mote;
    Kind kinds[32];
};
uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;
flat out vec4 _vs2fs_location1;
flat out float _vs2fs_location2;

vec4 recordPart(uint index_1, uint part) {
    vec4 _e12 = texelFetch(records, ivec2(uvec2((((index_1 & 255u) * 4u) + part), (index_1 >> 8u))), 0);
    return _e12;
}

Sprite loadSprite(uint index_2) {
    vec4 _e2 = recordPart(index_2, 0u);
    vec4 _e4 = recordPart(index_2, 1u);
    vec4 _e6 = recordPart(index_2, 2u);
    vec4 _e17 = recordPart(index_2, 3u);
    return Sprite(_e2.xy, _e2.zw, _e4.xy, _e4.z, _e4.w, _e6.x, _e6.y, _e6.z, _e6.w, _e17);
}

vec2 quadCorner(uint index_3) {
    uint vertex_1 = (index_3 % 6u);
    uint corner_1 = ((vertex_1 > 3u) ? (6u - vertex_1) : vertex_1);
    return ((vec2(float((corner_1 & 1u)), float((corner_1 >> 1u))) * 2.0) - vec2(1.0));
}

vec4 regionOf(Sprite sprite) {
    float _e9 = _group_0_binding_0_vs.atlasWidth;
    float texels = (abs((sprite.detail.z - sprite.detail.x)) * _e9);
    float _e13 = _group_0_binding_0_vs.pixel;
    float halvings = (log2(max(1.0, ((texels * _e13) / (2.0 * sprite.extent.x)))) + -0.3);
    vec4 level = _group_0_binding_0_vs.atlasLevels[int(clamp(roundEven(halvings), 0.0, 3.0))];
    return (level.xyxy + (sprite.detail * level.zwzw));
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
    Sprite _e3 = loadSprite((index / 6u));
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
