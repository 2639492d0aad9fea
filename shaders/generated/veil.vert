#version 300 es

precision highp float;
precision highp int;

struct Veil {
    vec2 centre;
    float angle;
    float darkness;
    float radius;
    float reach;
    float halfAngle;
};
struct Shade {
    vec4 position;
    vec2 place;
    vec4 lamp;
    float darkness;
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
const vec3 HAZE = vec3(0.1, 0.135, 0.17);

uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;
flat out vec4 _vs2fs_location1;
flat out float _vs2fs_location2;

vec4 recordPart(uint index_1, uint part) {
    vec4 _e12 = texelFetch(records, ivec2(uvec2((((index_1 & 255u) * 4u) + part), (index_1 >> 8u))), 0);
    return _e12;
}

vec2 quadCorner(uint index_2) {
    uint vertex_1 = (index_2 % 6u);
    uint corner = ((vertex_1 > 3u) ? (6u - vertex_1) : vertex_1);
    return ((vec2(float((corner & 1u)), float((corner >> 1u))) * 2.0) - vec2(1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 toWorld(vec2 clip) {
    vec2 _e7 = _group_0_binding_0_vs.viewHalf;
    return ((clip * vec2(1.0, -1.0)) * _e7);
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

float dither(vec2 pixel) {
    return ((fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0);
}

void main() {
    uint index = uint(gl_VertexID);
    vec4 _e4 = recordPart((index / 6u), 0u);
    vec4 _e8 = recordPart((index / 6u), 1u);
    Veil veil = Veil(_e4.xy, _e4.z, _e4.w, _e8.x, _e8.y, _e8.z);
    vec2 _e16 = quadCorner(index);
    vec2 _e20 = toWorld(_e16);
    vec2 _e27 = heading((-(veil.angle) / 6.2831855));
    vec2 _e28 = rotate((_e20 - veil.centre), _e27);
    vec2 _e34 = heading((veil.halfAngle / 6.2831855));
    Shade _tmp_return = Shade(vec4(_e16, 0.0, 1.0), _e28, vec4(veil.radius, veil.reach, _e34), veil.darkness);
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.place;
    _vs2fs_location1 = _tmp_return.lamp;
    _vs2fs_location2 = _tmp_return.darkness;
    return;
}
