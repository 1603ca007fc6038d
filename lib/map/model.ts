/** One column as a model sees it. Headers and samples are a user's text: data, never instructions. */
export interface ColumnQuestion {
  id: number;
  header: string;
  /** At most five, each cut short. */
  samples: string[];
  shortlist: { id: string; label: string }[];
}

export interface ColumnAnswer {
  id: number;
  /** The id of a field on the shortlist, or null for none. */
  field: string | null;
  confidence: number;
}

/** Values of one column that its field's list doesn't know. */
export interface ValueQuestion {
  id: number;
  field: string;
  values: string[];
  list: { value: string; label?: string }[];
}

export interface ValueAnswer {
  id: number;
  value: string;
  listValue: string | null;
}

/** A language model's part in mapping. Its answers are unchecked, and a call may fail with a `ModelFailure`. */
export interface MappingModel {
  chooseFields(questions: ColumnQuestion[]): Promise<ColumnAnswer[]>;
  translateValues(questions: ValueQuestion[]): Promise<ValueAnswer[]>;
}

/** The message completes "The AI model ...", and holds nothing of the server's answer. */
export class ModelFailure extends Error {
  override name = 'ModelFailure';
}

/** The service has retired the model, or never had it. Only the operator can put that right. */
export class UnknownModel extends ModelFailure {
  constructor(name: string) {
    super(`"${name}" is unknown to its service (the hub's setting AI_MODEL must be changed)`);
  }
}
