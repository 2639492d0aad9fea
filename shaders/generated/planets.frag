#version 300 es

precision highp float;
precision highp int;

struct Quad {
    vec4 position;
    vec2 corner;
    vec4 tint;
    vec4 detail;
    vec4 frame;
    vec4 style;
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
    vec2 spare;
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
    float compression;
    float bloom;
    vec2 spare;
    Range ranges[3];
    Kind kinds[32];
};
const vec3 SUN = vec3(-0.74, -0.6, 0.3);
const vec3 AIR = vec3(0.35, 0.62, 1.0);

uniform highp sampler2D sky;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

smooth in vec2 _vs2fs_location0;
flat in vec4 _vs2fs_location1;
flat in vec4 _vs2fs_location2;
flat in vec4 _vs2fs_location3;
flat in vec4 _vs2fs_location4;
layout(location = 0) out vec4 _fs2p_location0;

vec4 globe(vec2 p, vec3 sun, vec3 tint, float edge) {
    float radius = length(p);
    vec3 normal = vec3(p, sqrt(max(0.0, (1.0 - (radius * radius)))));
    float latitude = ((normal.y * 0.96) - (normal.z * 0.27));
    vec4 storms = textureLod(sky, vec2(vec2(((normal.x / (1.0 + normal.z)) * 0.22), (latitude * 0.6))), 0.0);
    vec4 bands = textureLod(sky, vec2(vec2(0.31, ((latitude * 0.75) + ((storms.z - 0.5) * 0.05)))), 0.0);
    vec3 surface = mix((tint * 0.45), mix(tint, (tint.yxz + vec3(0.12)), bands.x), smoothstep(0.2, 0.75, ((bands.z * 0.6) + (bands.w * 0.4))));
    float daylight = smoothstep(-0.08, 0.95, dot(normal, sun));
    float sunward = smoothstep(-0.5, 0.9, (dot(p, sun.xy) / max(radius, 0.001)));
    float rim = (pow((1.0 - normal.z), 3.0) * sunward);
    float halo = ((exp((-24.0 * max(0.0, (radius - 1.0)))) * sunward) * (1.0 - smoothstep(1.05, 1.2, radius)));
    float solid = clamp(((1.0 - radius) / edge), 0.0, 1.0);
    return vec4(mix(((AIR * halo) * 0.3), ((surface * (0.035 + daylight)) + ((AIR * rim) * 0.36)), solid), solid);
}

vec4 rings(vec2 p_1, vec3 sun_1, vec3 tint_1) {
    vec3 place = vec3(p_1, ((p_1.y / 0.27) * 0.96286035));
    float across = ((length(place) - 1.28) / 0.77);
    vec4 _e21 = textureLod(sky, vec2(vec2(0.62, (across * 0.36))), 0.0);
    float grooves = _e21.w;
    float density = ((smoothstep(0.25, 0.8, grooves) * clamp((across * 14.0), 0.0, 1.0)) * clamp(((1.0 - across) * 3.0), 0.0, 1.0));
    float behind = min(0.0, dot(place, sun_1));
    float shadow = smoothstep(0.92, 1.06, length((place - (sun_1 * behind))));
    return ((vec4((((tint_1 * 0.55) + vec3(0.07)) * (0.08 + (0.92 * shadow))), 0.8) * density) * 0.75);
}

vec2 quadCorner(uint index_3) {
    uint vertex_1 = (index_3 % 6u);
    uint corner = ((vertex_1 > 3u) ? (6u - vertex_1) : vertex_1);
    return ((vec2(float((corner & 1u)), float((corner >> 1u))) * 2.0) - vec2(1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

void main() {
    Quad quad = Quad(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4);
    float radius_1 = (quad.frame.x / 2.05);
    vec2 p_2 = ((quad.corner * quad.frame.xy) / vec2(radius_1));
    vec2 _e20 = rotate(vec2(-0.74, -0.6), (quad.frame.zw * vec2(1.0, -1.0)));
    vec3 sun_2 = vec3(_e20, 0.3);
    float _e27 = _group_0_binding_0_fs.pixel;
    vec4 _e31 = globe(p_2, sun_2, quad.tint.xyz, ((1.5 * _e27) / radius_1));
    vec4 _e34 = rings(p_2, sun_2, quad.tint.xyz);
    _fs2p_location0 = ((p_2.y > 0.0) ? (_e34 + (_e31 * (1.0 - _e34.w))) : (_e31 + (_e34 * (1.0 - _e31.w))));
    return;
}
