import { browserFloor } from './lint-floor.js';
import { layers } from './lint-layers.js';

// oxlint has no rule that bans an operator, and `**` is as engine-dependent as `Math.pow`.
const noExponentOperator = {
  create(context) {
    const check = (node) => {
      if (!node.operator.startsWith('**')) return;
      context.report({ node, message: '`**` differs between engines; use pow from core/math.' });
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default {
  meta: { name: 'starwake' },
  rules: { 'no-exponent-operator': noExponentOperator, 'browser-floor': browserFloor, layers },
};
