/** A mission, and the id of the prize for finishing it. */
export interface MissionOffer {
  type: string;
  reward: string;
}

/** The mission being flown. It also has the fields that its type keeps track of. */
export interface Mission extends MissionOffer {
  status: 'active' | 'won' | 'failed';
}
