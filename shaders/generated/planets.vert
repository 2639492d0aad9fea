#version 300 es

precision highp float;
precision highp int;

struct Globe {
    vec2 centre;
    float radius;
    float tilt;
    float low;
    float high;
    float air;
    float veins;
    float sea;
    float cloud;
    float bands;
    float relief;
    float rings;
    float seed;
    float spin;
};
struct Face {
    vec4 position;
    vec2 place;
    vec4 low;
    vec4 high;
    vec4 air;
    vec4 veins;
    vec4 sun;
    vec3 map;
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
const vec3 SUN = vec3(-0.72, -0.56, 0.41);
const vec2 RING_TILT = vec2(0.27, 0.963);

uniform highp sampler2D records;

layout(std140) uniform Uniforms_block_0Vertex { Uniforms _group_0_binding_0_vs; };

smooth out vec2 _vs2fs_location0;
flat out vec4 _vs2fs_location1;
flat out vec4 _vs2fs_location2;
flat out vec4 _vs2fs_location3;
flat out vec4 _vs2fs_location4;
flat out vec4 _vs2fs_location5;
flat out vec3 _vs2fs_location6;

vec4 recordPart(uint index_1, uint part) {
    vec4 _e12 = texelFetch(records, ivec2(uvec2((((index_1 & 255u) * 4u) + part), (index_1 >> 8u))), 0);
    return _e12;
}

vec2 quadCorner(uint index_2) {
    uint vertex_1 = (index_2 % 6u);
    uint corner = ((vertex_1 > 3u) ? (6u - vertex_1) : vertex_1);
    return ((vec2(float((corner & 1u)), float((corner >> 1u))) * 2.0) - vec2(1.0));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

void main() {
    uint index = uint(gl_VertexID);
    vec4 _e4 = recordPart((index / 6u), 0u);
    vec4 _e8 = recordPart((index / 6u), 1u);
    vec4 _e12 = recordPart((index / 6u), 2u);
    vec4 _e16 = recordPart((index / 6u), 3u);
    Globe globe = Globe(_e4.xy, _e4.z, _e4.w, _e8.x, _e8.y, _e8.z, _e8.w, _e12.x, _e12.y, _e12.z, _e12.w, _e16.x, _e16.y, _e16.z);
    vec2 _e32 = quadCorner(index);
    vec2 place = (_e32 * vec2(((globe.rings > 0.0) ? 2.05 : 1.16), 1.16));
    vec2 _e48 = heading((globe.tilt / 6.2831855));
    vec2 _e49 = rotate((place * globe.radius), _e48);
    vec2 _e53 = _group_0_binding_0_vs.viewHalf;
    vec2 _e54 = toClip((globe.centre + _e49), _e53);
    vec3 _e60 = unpackColor(uint(globe.low));
    vec3 _e65 = unpackColor(uint(globe.high));
    vec3 _e70 = unpackColor(uint(globe.air));
    vec3 _e75 = unpackColor(uint(globe.veins));
    vec2 _e85 = heading((-(globe.tilt) / 6.2831855));
    vec2 _e86 = rotate(vec2(-0.72, -0.56), _e85);
    float _e95 = _group_0_binding_0_vs.pixel;
    Face _tmp_return = Face(vec4(_e54, 0.0, 1.0), place, vec4(_e60, globe.sea), vec4(_e65, globe.cloud), vec4(_e70, globe.bands), vec4(_e75, globe.relief), vec4(_e86, 0.41, globe.rings), vec3(globe.spin, globe.seed, (globe.radius / _e95)));
    gl_Position = _tmp_return.position;
    _vs2fs_location0 = _tmp_return.place;
    _vs2fs_location1 = _tmp_return.low;
    _vs2fs_location2 = _tmp_return.high;
    _vs2fs_location3 = _tmp_return.air;
    _vs2fs_location4 = _tmp_return.veins;
    _vs2fs_location5 = _tmp_return.sun;
    _vs2fs_location6 = _tmp_return.map;
    return;
}
