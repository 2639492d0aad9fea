import { CFG, ship } from '../../engine/index.ts';
import { ramStrength } from '../../game/combat/contact.ts';
import { decorative, html } from '../kit/dom.ts';
import { createMeter, onChange, type Widget } from '../kit/live.ts';

/** The share of full heat from which a boosting ship is warned of the stall. */
const HOT = 0.75;

const STATUS = {
  ready: 'Boost ready',
  cooling: 'Cooling',
  boost: 'Boost',
  ram: 'Ram speed',
  hot: 'Overheating',
  stalled: 'STALLED',
};

type Drive = keyof typeof STATUS;

function driveOf(ram: number): Drive {
  if (ship.stalled) return 'stalled';
  if (ship.boosting && ship.heat >= CFG.heat.max * HOT) return 'hot';
  if (ram > 0) return 'ram';
  if (ship.boosting) return 'boost';
  return ship.heat > 0 ? 'cooling' : 'ready';
}

/** The heat bar, what the drive is doing, and a chevron for each strength of ram. */
export function createHeat(): Widget {
  const meter = createMeter('is-slanted');
  const status = html('span', 'heat-status');
  const chevrons = ship.ramThresholds.map(() => html('i', ''));
  const element = html(
    'div',
    'heat shaded',
    html('span', 'label', 'Heat'),
    status,
    decorative(html('span', 'chevrons', ...chevrons)),
    meter.element,
  );
  const setDrive = onChange((drive: Drive) => {
    element.dataset.state = drive;
    status.textContent = STATUS[drive];
  });
  const setRam = onChange((ram: number) =>
    chevrons.forEach((chevron, i) => chevron.classList.toggle('is-filled', i < ram)),
  );
  return {
    element,
    update() {
      const ram = ramStrength(ship);
      meter.set(ship.heat / CFG.heat.max);
      setDrive(driveOf(ram));
      setRam(ram);
    },
  };
}
