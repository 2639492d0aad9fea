#version 300 es

precision highp float;
precision highp int;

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
    vec2 fluidCentre;
    vec2 fluidHalf;
    vec2 litCentre;
    vec2 litHalf;
    float lightHaze;
    float fireDt;
    float fireAgeing;
    float fireKept;
    vec2 fireWind;
    float fireTurbulence;
    float fireGain;
    vec4 frontEnds;
    vec4 frontDistances;
    vec4 frontHeats;
    vec4 frontColors;
    float firstEdge;
    float outwardFronts;
    vec2 fluidLastCentre;
    vec2 fluidLastHalf;
    vec2 fluidCurrent;
    float fluidCell;
    float fluidDt;
    float fluidResponse;
    float fluidDrag;
    float fluidTurbulence;
    float moteGroups;
    vec2 dustMapCentre;
    vec2 dustMapHalf;
    vec3 ashColor;
    float strands;
};
struct Quad {
    vec4 position;
    vec2 corner;
    vec4 tint;
    vec4 detail;
    vec4 frame;
    vec3 style;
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
const vec3 SUN = vec3(-0.5, -0.58, 0.64);
const uint TABLE_WIDTH = 1024u;
const uint ATLAS_LEVELS = 4u;

layout(std140) uniform Uniforms_block_0Fragment { Uniforms _group_0_binding_0_fs; };

uniform highp sampler2D atlas;

uniform highp sampler2D lightColors;

uniform highp sampler2D lightDirections;

smooth in vec2 _vs2fs_location0;
flat in vec4 _vs2fs_location1;
flat in vec4 _vs2fs_location2;
flat in vec4 _vs2fs_location3;
flat in vec3 _vs2fs_location4;
layout(location = 0) out vec4 _fs2p_location0;

vec3 rainbow(float hue) {
    vec3 wheel = clamp((abs(((fract((vec3(hue) + vec3(0.0, 0.6666667, 0.33333334))) * 6.0) - vec3(3.0))) - vec3(1.0)), vec3(0.0), vec3(1.0));
    return ((wheel * wheel) * (vec3(3.0) - (2.0 * wheel)));
}

vec2 heading(float turns) {
    float angle = ((turns - roundEven(turns)) * 6.2831855);
    return vec2(cos(angle), sin(angle));
}

vec3 chrome(vec3 normal, float along) {
    vec3 ray = (((2.0 * normal.z) * normal) - vec3(0.0, 0.0, 1.0));
    float _e23 = _group_0_binding_0_fs.time;
    float hue_1 = ((((0.09 * ray.x) + (0.08 * ray.y)) + (0.5 * along)) + (0.75 * _e23));
    float _e39 = _group_0_binding_0_fs.time;
    vec2 _e43 = heading(((((0.3 * ray.y) + (0.22 * ray.x)) + (0.2 * along)) + (0.25 * _e39)));
    float horizon = _e43.y;
    float skylight = mix(0.68, 1.2, smoothstep(-0.8, -0.2, horizon));
    float _e53 = _group_0_binding_0_fs.time;
    vec2 _e56 = heading((0.5 * _e53));
    vec3 lamp = normalize(vec3((_e56 * 0.62), 0.78));
    float glint = pow(max(0.0, dot(ray, lamp)), 26.0);
    float grazing = pow((1.0 - normal.z), 2.0);
    vec3 _e72 = rainbow(hue_1);
    return (((((_e72 * 0.72) + vec3(0.28)) * skylight) + vec3((glint * 0.95))) + vec3((grazing * 0.55)));
}

uvec2 texelOf(uint at) {
    return uvec2((at & 1023u), (at / TABLE_WIDTH));
}

vec2 quadCorner(uint index_2) {
    return ((vec2(float((index_2 & 1u)), float(((index_2 >> 1u) & 1u))) * 2.0) - vec2(1.0));
}

vec2 rotate(vec2 v, vec2 by) {
    return vec2(((v.x * by.x) - (v.y * by.y)), ((v.x * by.y) + (v.y * by.x)));
}

vec2 toClip(vec2 position, vec2 extent) {
    return ((position / extent) * vec2(1.0, -1.0));
}

vec4 cornerOf(Sprite sprite, vec2 corner) {
    vec2 _e6 = rotate((corner * sprite.extent), sprite.facing);
    vec2 position_1 = (sprite.centre + _e6);
    vec2 _e10 = _group_0_binding_0_fs.viewHalf;
    vec2 _e11 = toClip(position_1, _e10);
    return vec4(_e11, 0.0, 1.0);
}

vec3 unpackColor(uint rgb) {
    return (vec3(float(((rgb >> 16u) & 255u)), float(((rgb >> 8u) & 255u)), float((rgb & 255u))) / vec3(255.0));
}

vec4 tintOf(Sprite sprite_1) {
    vec3 _e3 = unpackColor(uint(sprite_1.color));
    return vec4(((_e3 * sprite_1.gain) * (1.0 - sprite_1.flash)), sprite_1.cover);
}

vec4 levelOf(vec4 region, float page, float halfWidth) {
    uint at_2 = (uint(page) * 5u);
    float _e14 = _group_0_binding_0_fs.pages[at_2].x;
    float texels = (abs((region.z - region.x)) * _e14);
    float _e18 = _group_0_binding_0_fs.pixel;
    float halvings = (log2(max(1.0, ((texels * _e18) / max((2.0 * abs(halfWidth)), 1e-6)))) + -0.3);
    vec4 level = _group_0_binding_0_fs.pages[((at_2 + 1u) + uint(clamp(roundEven(halvings), 0.0, 3.0)))];
    return (level.xyxy + (region * level.zwzw));
}

vec4 regionOf(Sprite sprite_2) {
    vec4 _e8 = levelOf(sprite_2.detail, max(0.0, -(sprite_2.shape)), sprite_2.extent.x);
    return _e8;
}

vec2 atlasUv(Quad quad_1) {
    return mix(quad_1.detail.xy, quad_1.detail.zw, ((quad_1.corner * 0.5) + vec2(0.5)));
}

vec3 litSurface(vec2 pixel, vec4 paint, vec3 normal_1, float gloss) {
    float _e6 = _group_0_binding_0_fs.pixel;
    vec2 _e10 = _group_0_binding_0_fs.viewHalf;
    vec2 uv = ((pixel * _e6) / (2.0 * _e10));
    vec4 _e17 = textureLod(lightColors, vec2(uv), 0.0);
    vec3 light = _e17.xyz;
    vec4 sum = textureLod(lightDirections, vec2(uv), 0.0);
    vec3 direction = (vec3(((2.0 * sum.xy) - vec2(sum.w)), sum.z) / vec3(max(sum.w, 0.0001)));
    float glint_1 = pow(max(0.0, dot(normal_1, normalize((direction + vec3(0.0, 0.0, 1.001))))), 18.0);
    float _e50 = _group_0_binding_0_fs.litHalf.x;
    return ((light * float((_e50 > 0.0))) * (((mix(paint.xyz, paint.www, 0.2) * max(0.0, dot(normal_1, direction))) * 2.0) + vec3(((paint.w * gloss) * glint_1))));
}

void main() {
    Quad quad = Quad(gl_FragCoord, _vs2fs_location0, _vs2fs_location1, _vs2fs_location2, _vs2fs_location3, _vs2fs_location4);
    vec3 finish = vec3(0.0);
    float border = (quad.detail.w - (1.0 / float(uvec2(textureSize(atlas, 0).xy).y)));
    vec2 _e10 = atlasUv(quad);
    vec2 uv_1 = min(_e10, vec2(1.0, border));
    vec4 paint_1 = textureLod(atlas, vec2(uv_1), 0.0);
    vec4 surface = textureLod(atlas, vec2((uv_1 + vec2(0.0, (quad.detail.w - quad.detail.y)))), 0.0);
    vec2 _e38 = rotate(((surface.xy * 2.0) - vec2(1.0)), quad.frame.zw);
    vec3 normal_2 = vec3(_e38, sqrt(max(0.01, (1.0 - dot(_e38, _e38)))));
    float metal = smoothstep(0.1, 0.8, surface.z);
    vec3 lit = ((paint_1.xyz * quad.tint.xyz) * mix(1.0, (0.62 + (0.56 * max(0.0, dot(normal_2, SUN)))), metal));
    vec3 _e67 = chrome(normal_2, quad.corner.x);
    finish = mix(lit, ((_e67 * paint_1.w) * (1.0 - quad.style.y)), (metal * quad.style.z));
    {
        vec3 _e80 = finish;
        vec3 _e92 = litSurface(quad.position.xy, (paint_1 * 0.3), normal_2, (metal * (3.0 + (7.0 * quad.style.z))));
        finish = (_e80 + _e92);
    }
    vec3 _e94 = finish;
    _fs2p_location0 = (vec4((_e94 + vec3((paint_1.w * quad.style.y))), paint_1.w) * quad.tint.w);
    return;
}
