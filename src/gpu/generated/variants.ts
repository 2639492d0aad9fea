// Written by `npm run shaders` from `shaders/`.

export const VARIANTS_SHADERS = {
  declarations: "struct E{vec2f f;vec2f h;vec2f i;vec2f j;vec4f k;vec2f l;f32 m;f32 n;f32 o;f32 p;f32 e;f32 q;vec3f s;f32 t;vec3f u;f32 v;vec3f cA;f32 dA;vec3f eA;f32 fA;vec3f hA;f32 iA;vec3f jA;f32 kA;vec3f lA;f32 mA;vec4f nA;vec4f oA;vec2f pA;f32 qA;f32 sA;vec2f tA;f32 uA;u32 vA;u32 cB;u32 dB;u32 eB;u32 fB;u32 hB;u32 iB;u32 jB;u32 kB;vec4f lB;vec3f mB;vec4f nB[4];vec4f oB[160];vec2f lJ;vec2f mJ;};$struct E{f:vec2f,h:vec2f,i:vec2f,j:vec2f,k:vec4f,l:vec2f,m:f32,n:f32,o:f32,p:f32,e:f32,q:f32,s:vec3f,t:f32,u:vec3f,v:f32,cA:vec3f,dA:f32,eA:vec3f,fA:f32,hA:vec3f,iA:f32,jA:vec3f,kA:f32,lA:vec3f,mA:f32,nA:vec4f,oA:vec4f,pA:vec2f,qA:f32,sA:f32,tA:vec2f,uA:f32,vA:u32,cB:u32,dB:u32,eB:u32,fB:u32,hB:u32,iB:u32,jB:u32,kB:u32,lB:vec4f,mB:vec3f,nB:array<vec4f,4>,oB:array<vec4f,160>,lJ:vec2f,mJ:vec2f}$uniform highp sampler2D fluid;$vec2f TF(vec2f a){vec2f b=vec2f(0.);if(uniforms.mJ.x>0.){b=textureLod(fluid,vec2f(C(EA(a-uniforms.lJ,uniforms.mJ))),0.).xy;}return b;}$fn TF(a:vec2f)->vec2f{var b=vec2f(0.);if(uniforms.mJ.x>0.){b=textureSampleLevel(fluid,clamped,C(EA(a-uniforms.lJ,uniforms.mJ)),0.).xy;}return b;}$SC OE(SC a){SC b=SC(vec2f(0.),vec2f(0.),0.,0.,0.,0u);b=a;b.d=b.d-uniforms.i;vec3f c=uniforms.mB;vec2f e=FD(b.d,c.y);b=HD(b,c.x,e+GD(b.d,c.z),uniforms.t);{b.d=b.d+TF(b.d)*uniforms.t;}b.dG=LD(b,e,uniforms.t);return b;}$fn OE(a:SC)->SC{var b=a;b.d-=uniforms.i;let c=uniforms.mB;let d=FD(b.d,c.y);b=HD(b,c.x,d+GD(b.d,c.z),uniforms.t);{b.d+=TF(b.d)*uniforms.t;}b.dG=LD(b,d,uniforms.t);return b;}$@group(0)@binding(17)var fluid:texture_2d<f32>;",
  shaders: {
    "motes.vert": "\"##Ñ%ĺ٢ĥއżޱ#ޑ#ݣPý&ݽÅ×ށÅܩݠ$Ž$߱.ܦä$޹#",
    "motes.frag": "\"##Ĩ",
    "motes": "Ǡ##ܗìd߈ࠖ#߮W+ࠚ߉࠙$ޮ߬ޥߴýݹࠈࠑ$ƾ?߆߅&ࠠ6Ã%ߝPࠌࠞ۸Ğ(ࠠ߻ܦäP",
  } as Record<string, string>,
};
